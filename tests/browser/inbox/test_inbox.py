"""Coming back: the inbox, rivals, notifications, being offline and a guest's other device."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.game_page import call, press, started_game
from tests.browser.sources import serve_sources
from tests.support.proxy import Proxy
from tests.support.push import PushService
from tests.support.server import Server

# Stands in for the browser's push service, which no test may reach.
FAKE_PUSH = """({ endpoint, keys }) => {
    let made = null;
    const pushManager = {
        getSubscription: async () => made,
        subscribe: async () => (made = {
            endpoint, toJSON: () => ({ endpoint, keys }), unsubscribe: async () => (made = null),
        }),
    };
    const worker = Promise.resolve({ pushManager });
    const serviceWorker = { register: () => worker, getRegistration: () => worker, ready: worker };
    Object.defineProperty(navigator, "serviceWorker", { value: serviceWorker });
    window.PushManager = class {};
    window.Notification = { permission: "granted", requestPermission: async () => "granted" };
}"""
OFFER = """async () => {
    const offer = (await import("/games/frontend/inbox/push.js")).pushOffer();
    if (offer) document.querySelector("main").prepend(offer);
    return offer?.textContent ?? null;
}"""


def named(page, name):
    return call(page, "PATCH", "/me", {"name": name})["player"]["id"]


@pytest.mark.parametrize("websockets", ["allow", pytest.param("refuse", marks=pytest.mark.slow)])
@pytest.mark.slow
def test_the_inbox_follows_a_rivalry(visit, server, websockets):
    with Proxy(server, websockets=websockets) as network:
        page, ben = visit("/rules", server=network, phone=True), server.guest("Ben")
        ana = named(page, "Ana")
        options = {"mode": "duel", "role": "breaker", "pace": "slow"}
        game = call(page, "POST", "/games", options)["id"]
        page.goto("/")
        inbox = page.get_by_role("region", name="Waiting for you")
        unfinished = page.get_by_role("region", name="Your unfinished games")
        expect(unfinished).to_be_visible()
        expect(inbox).to_be_hidden()

        ben.send(game, "join")
        ben.send(game, "set_code", round=1, code="GPOB")
        expect(inbox).to_contain_text("Ben hid a code for you")
        expect(unfinished).to_be_hidden()
        expect(page).to_have_title(re.compile(r"^\(1\) Play"))
        ben.send(game, "resign")
        expect(inbox.get_by_role("listitem")).to_contain_text(["You beat Ben"])

        offer = ben.create(mode="swap", pace="slow", invite=ana)["id"]
        expect(page.get_by_role("banner")).to_contain_text("2 waiting for you")
        page.reload()
        expect(page.get_by_role("region", name="Your rivals")).to_be_hidden()
        assert_sound(page)
        press(page, "Decline")
        expect(page).to_have_title(re.compile(r"^\(1\) Play"))
        assert ben.state(offer)["end_reason"] == "declined"

        expect(page.get_by_role("region", name="Your rivals")).to_contain_text("You lead 1–0")
        press(page, "Play again with Ben")
        again = started_game(page)
        assert (again["options"]["pace"], again["kept_for"]) == ("slow", [ben.id])

        ben.send(again["id"], "join")
        ben.send(again["id"], "resign")
        rematch = ben.send(again["id"], "rematch")["rematch"]
        page.goto("/")
        press(page, "Join")
        assert started_game(page).items() >= {"id": rematch, "status": "playing"}.items()


@pytest.mark.slow
def test_notifications_are_offered_and_switched(visit, tmp_path):
    with (
        PushService(tmp_path) as service,
        Server(tmp_path, env={"MASTERMIND_PUSH_HOSTS": "127.0.0.1"}) as server,
    ):
        page = visit("/rules", server=server)
        named(page, "Ana")
        stored = "SELECT endpoint FROM games_pushsubscription"
        page.add_init_script(f"({FAKE_PUSH})({service.subscription})")
        page.evaluate(FAKE_PUSH, service.subscription)
        serve_sources(page).evaluate(OFFER)
        press(page, "Notify me")
        expect(page.locator(".push-offer")).to_contain_text("Notifications are on")
        assert server.sql(stored) == [(service.subscription["endpoint"],)]

        page.goto("/account")
        assert serve_sources(page).evaluate(OFFER) is None
        page.evaluate("navigator.serviceWorker.ready.then((w) => w.pushManager.subscribe() && 0)")
        press(page, "Switch off")
        expect(page.get_by_role("button", name="Switch on")).to_be_visible()
        assert not server.sql(stored)


def test_an_iphone_is_told_once_why_it_gets_no_notifications(visit):
    page = visit("/robots.txt", phone=True)
    page.add_init_script("delete window.PushManager; navigator.standalone = false")
    page.goto("/rules")
    assert "Add to Home Screen" in serve_sources(page).evaluate(OFFER)
    page.reload()
    assert serve_sources(page).evaluate(OFFER) is None


def test_offline_the_site_says_so_and_shows_nothing_old(visit, server):
    with Proxy(server) as network:
        page = visit("/", server=network, service_workers="allow")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.goto("/rules")
        assert page.evaluate("Boolean(navigator.serviceWorker.controller)")
        assert page.evaluate("caches.keys()") == []
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("No connection")
    assert_sound(page)


def test_a_link_brings_a_guest_to_another_browser_and_is_in_no_request_line(visit):
    phone, laptop = visit("/account", phone=True), visit("/robots.txt")
    named(phone, "Ana Away")
    phone.reload()
    press(phone, "Get a link")
    link = phone.get_by_label("Your link").input_value()
    assert_sound(phone)
    seen = []
    laptop.on("request", lambda request: seen.append(f"{request.url} {request.headers}"))
    laptop.goto(link, wait_until="commit")
    press(laptop, "Yes, that is me")
    expect(laptop.get_by_text("This browser now plays as Ana Away")).to_be_visible()
    assert link.partition("#")[2] not in "".join(seen)
