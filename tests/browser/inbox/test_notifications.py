"""A move reaches its player: by push past a hidden tab, and at the top of the inbox."""

import json
import re

import pytest
from playwright.sync_api import expect

from games.inbox.actions.push import TIME_TO_SEE
from tests.browser.checks import assert_sound
from tests.browser.game_page import call, csrf_header, wait_for_phase
from tests.support.clients import eventually
from tests.support.proxy import Proxy
from tests.support.push import service as service
from tests.support.server import Server

pytestmark = pytest.mark.slow

# Playwright keeps every page visible, whichever is in front.
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# Only the browser's own push service is replaced, since no test may reach it.
SUBSCRIBE_TO = """({ endpoint, keys }) => {
    const made = { endpoint, toJSON: () => ({ endpoint, keys }), unsubscribe: async () => true };
    PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => made;
}"""
# The headless shell has no notifications to show, so they are collected here.
COLLECT = """() => {
    self.shown = [];
    registration.showNotification = async (title, options) => shown.push({ title, ...options });
}"""
# A browser lets a worker raise a window only after a real tap, so this returns what it asks for.
TAP = """async () => {
    const asked = [];
    clients.openWindow = async (url) => asked.push(["open", url]);
    WindowClient.prototype.focus = async function () { asked.push(["focus", this.url]); };
    let done;
    const notification = { ...shown.at(-1), close() {} };
    const waitUntil = (work) => { done = work; };
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil }));
    await done;
    return asked;
}"""
CHANGE = """async () => {
    let done;
    const waitUntil = (work) => { done = work; };
    dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil }));
    await done;
}"""


@pytest.fixture
def pushing(tmp_path, service):
    env = {"MASTERMIND_PUSH_HOSTS": "127.0.0.1"}
    with Server(tmp_path, movable_clock=True, env=env) as server:
        yield server


def subscribed(visit, server, service):
    """A page of a player who has notifications on, and the site's worker in that browser."""
    page = visit("/", server=server, service_workers="allow")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    assert page.request.post(
        "/api/v1/me/push", data=service.subscription, headers=csrf_header(page)
    ).ok
    return page, page.context.service_workers[0]


def deliver(page, message):
    """Hand a message to the worker, as the browser does when its push service brings one."""
    tools, found = page.context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"]))
    tools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("1") and found)
    address = {"origin": page.evaluate("origin"), "registrationId": found[0]["registrationId"]}
    tools.send("ServiceWorker.deliverPushMessage", {**address, "data": json.dumps(message)})


@pytest.mark.parametrize("websockets", ["allow", "refuse"])
def test_a_push_arrives_past_a_hidden_tab_and_opens_the_game(visit, pushing, service, websockets):
    def settle():
        pushing.advance(TIME_TO_SEE)
        eventually(lambda: not pushing.sql("SELECT 1 FROM games_job WHERE kind = 'push'"))

    with Proxy(pushing, websockets=websockets) as network:
        (page, worker), ben = subscribed(visit, network, service), pushing.guest("Ben")
        worker.evaluate(COLLECT)

        def ben_moves(hidden):
            game = ben.create(mode="duel", pace="slow")["id"]
            call(page, "POST", f"/games/{game}/commands", {"type": "join"})
            page.goto(f"/g/{game}")
            wait_for_phase(page, "setting")
            page.evaluate(SET_HIDDEN, hidden)
            ben.send(game, "set_code", round=1, code="GPOB")
            wait_for_phase(page, "breaking")
            return game

        with page.expect_response("**/seen"):
            ben_moves(hidden=False)
        settle()
        assert service.messages == []

        game = ben_moves(hidden=True)
        settle()
        (message,) = service.messages
        deliver(page, message)
        eventually(lambda: worker.evaluate("shown.length"))
        assert worker.evaluate("shown[0].body") == "Your move against \u2068Ben\u2069."
        address = f"{network.url}/g/{game}"
        assert worker.evaluate(TAP) == [["focus", address]]
        page.goto("/rules")
        assert worker.evaluate(TAP) == [["open", address]]
        page.goto(address)
        expect(page.locator(".holes")).to_be_visible()

        # A result waits in the same way, until the tab is looked at.
        page.evaluate(SET_HIDDEN, True)
        ben.send(game, "resign")
        expect(page.locator(".holes")).to_be_hidden()
        settle()
        assert service.messages[-1]["body"] == "Your game with \u2068Ben\u2069 is over."
        results = "SELECT 1 FROM games_inboxitem WHERE kind = 'result'"
        assert pushing.sql(results)
        with page.expect_response("**/seen"):
            page.evaluate(SET_HIDDEN, False)
        assert not pushing.sql(results)


def test_a_subscription_is_renewed_by_the_worker_and_by_any_page(visit, pushing, service):
    page, worker = subscribed(visit, pushing, service)
    stored, first = "SELECT endpoint FROM games_pushsubscription", service.subscription["endpoint"]
    worker.evaluate(SUBSCRIBE_TO, {**service.subscription, "endpoint": f"{first}2"})
    worker.evaluate(CHANGE)
    assert pushing.sql(stored) == [(f"{first}2",)]

    service.statuses = [410]
    ben = pushing.guest("Ben")
    game = call(page, "POST", "/games", {"mode": "duel", "pace": "slow"})["id"]
    ben.send(game, "join")
    pushing.advance(TIME_TO_SEE)
    eventually(lambda: not pushing.sql(stored))
    page.add_init_script(f"({SUBSCRIBE_TO})({service.subscription})")
    page.add_init_script("Object.defineProperty(Notification, 'permission', { value: 'granted' })")
    with page.expect_response("**/me/push"):
        page.goto(f"/g/{game}")
    assert pushing.sql(stored) == [(first,)]


def test_moves_come_first_with_their_dates_and_none_is_left_out(visit, pushing):
    page, ben = visit("/rules", server=pushing, phone=True), pushing.guest("Ben")

    def duel():
        game = call(page, "POST", "/games", {"mode": "duel", "role": "breaker", "pace": "slow"})
        ben.send(game["id"], "join")
        return game["id"]

    oldest, latest = duel(), duel()
    ben.send(oldest, "set_code", round=1, code="GPOB")
    for _ in range(50):
        ben.send(duel(), "resign")
    page.goto("/")
    items = page.get_by_role("region", name="Waiting for you").get_by_role("listitem")
    date = r"\w+ \w+, \d+:\d\d"
    expect(items.first).to_contain_text(re.compile(f"Ben hid a code for you.*Move by {date}"))
    ben.send(latest, "set_code", round=1, code="GPOB")
    expect(items.nth(1).get_by_role("link")).to_have_attribute("href", f"/g/{latest}")
    assert_sound(page)

    page.goto(f"/g/{oldest}")
    expect(page.locator(".pace")).to_have_text(re.compile(f"Slow game: move by {date}.* forfeit"))
    expect(page.locator(".pace")).to_be_in_viewport(ratio=1)
    assert_sound(page)
