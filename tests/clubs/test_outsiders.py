"""Nothing about a club reaches an outsider, and nothing secret reaches a leader early.

The tests go through every address that the site has, so a new route is covered by itself.
"""

import asyncio
import io
import json
import re
import zipfile
from itertools import product
from typing import NamedTuple

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from asgiref.testing import ApplicationCommunicator
from channels.routing import URLRouter
from django.apps import apps
from django.urls import URLResolver, get_resolver

from games import models, routing
from games.clubs.actions.leaving import remove_member
from games.live.outbox import NO_SUCH_GAME, RECONNECT
from games.live.sign_outs import SignOuts
from tests.support.busy_club import BusyClub
from tests.support.visitors import bytes_of

pytestmark = pytest.mark.slow

PLACE = re.compile(r"<(?:\w+:)?(\w+)>")
NO_SUCH_ID = "bbbbbbbbbbbb"
SLOW_AND_FIXED = {"healthz", "api/v1/openapi.json"}


@pytest.fixture
def busy(club, group, settings, monkeypatch):
    settings.RATE_LIMITS = False
    # Sockets read on the test's own thread, which alone can see the test's transaction.
    monkeypatch.setattr("games.runtime.database._run", lambda _, work: sync_to_async(work)())
    return BusyClub(club, group)


def routes(patterns=None, prefix=""):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(pattern.pattern)
        if not isinstance(pattern, URLResolver):
            yield route
        elif route != "admin/":
            yield from routes(pattern.url_patterns, route)


def ids_for(place):
    """Return the id of every row that a part of an address such as `game_id` could name."""
    name = place.removesuffix("_id")
    if name == place:
        return [NO_SUCH_ID]
    tables = [
        model
        for model in apps.get_app_config("games").get_models()
        if model._meta.model_name == {"challenge": "sharedcode"}.get(name, name)
    ]
    return [str(key) for model in tables for key in model.objects.values_list("pk", flat=True)]


def paths(route):
    """Return each way of filling the route's places, as the path and the ids that it holds."""
    choices = product(*(ids_for(place) or ["1"] for place in PLACE.findall(route)))
    return [("/" + PLACE.sub("{}", route).format(*ids), ids) for ids in choices]


def text_of(response):
    body = bytes_of(response)
    if response.get("Content-Type") == "application/zip":
        files = zipfile.ZipFile(io.BytesIO(body))
        body = b"".join(map(files.read, files.namelist()))
    return body.decode(errors="replace") + str(dict(response.headers))


class Socket:
    def __init__(self, path, browser):
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in browser.cookies.items())
        scope = {"type": "websocket", "path": path, "headers": [(b"cookie", cookies.encode())]}
        self.link = ApplicationCommunicator(URLRouter(routing.urlpatterns), scope)

    async def __aenter__(self):
        await self.link.send_input({"type": "websocket.connect"})
        await self.link.receive_output(30)
        return self

    async def __aexit__(self, *_):
        await self.link.send_input({"type": "websocket.disconnect"})
        await self.link.wait(30)

    async def heard(self):
        """Return the frames up to a pong, or the close code if the server hangs up first."""
        await self.link.send_input({"type": "websocket.receive", "text": '{"type": "ping"}'})
        frames = []
        while (message := await self.link.receive_output(30))["type"] == "websocket.send":
            frames.append(message["text"])
            if json.loads(frames[-1])["type"] == "pong":
                return "".join(frames)
        return message["code"]


@async_to_sync
async def listen(path, browser):
    async with Socket(path, browser) as socket:
        return await socket.heard()


class Answer(NamedTuple):
    method: str
    path: str
    ids: tuple[str, ...]
    status: int
    text: str


def ask(browser, method, path, ids=()):
    if method == "SOCKET":
        heard = listen(path, browser)
        return Answer(method, path, ids, 404 if heard == NO_SUCH_GAME else 200, str(heard))
    body = "" if method == "GET" else json.dumps(BusyClub.body_for(path))
    response = browser.generic(method, path, body, "application/json")
    return Answer(method, path, ids, response.status_code, text_of(response))


def answers(browser, busy, *, writes):
    """Yield the answer of every page, route and socket, for every id."""
    hidden = busy.hidden_ids()
    for route in sorted(set(routes()) - SLOW_AND_FIXED):
        for path, ids in paths(route):
            is_hidden = not hidden.isdisjoint(ids)
            # A picture has no text to search, so all that it can give away is that it exists.
            if is_hidden or not route.endswith((".png", ".svg")):
                yield ask(browser, "GET", path, ids)
            if writes and (is_hidden or route.endswith(("/commands", "/calls", "/attempts"))):
                yield ask(browser, "POST", path, ids)
                if route.startswith("api/") and "/games/" not in route:
                    yield ask(browser, "DELETE", path, ids)
    for path, ids in busy.queries():
        yield ask(browser, "GET", path, ids)
    for pattern in filter(None, routing.sockets):
        for path, ids in paths(re.sub(r"\(\?P(<\w+>).*?\)", r"\1", pattern.strip("^$"))):
            yield ask(browser, "SOCKET", path, ids)


@pytest.mark.parametrize("signed_in", [False, True])
def test_an_outsider_finds_nothing_of_a_club(club, busy, signed_in):
    browser = club.browser(busy.outsider if signed_in else None)
    hidden = busy.hidden_ids()
    private, seen = hidden | busy.private_words(), list(answers(browser, busy, writes=signed_in))
    # A page may repeat its own address, which the visitor knows already.
    leaks = [(a.path, word) for a in seen for word in private - set(a.ids) if word in a.text]
    assert leaks == []
    about_hidden = [answer for answer in seen if hidden.intersection(answer.ids)]
    assert len(about_hidden) > 100
    for answer in about_hidden:
        if answer.status not in (404, 405):
            # Any other answer must be the same as for an id that does not exist.
            absent = re.sub("|".join(hidden), NO_SUCH_ID, answer.path)
            assert answer.status == ask(browser, answer.method, absent).status, answer[:2]


def test_a_leader_sees_the_club_but_no_secret_early(club, group, busy):
    seen = list(answers(club.browser(group.leader), busy, writes=False))
    assert [(a.path, code) for a in seen for code in busy.secrets if busy.shows(code, a.text)] == []
    # This shows that the outsiders' walk goes to places where there is something to find.
    everything = "".join(answer.text for answer in seen)
    assert [name for name in busy.names if name not in everything] == []


def test_leaving_a_club_ends_ones_sockets_on_its_things(club, group, busy):
    member = group.join("Al")
    browser = club.browser(member)
    closed = [f"/ws/games/{busy.closed_game.id}", f"/ws/parties/{busy.party.id}"]
    closed.append(f"/ws/challenges/{busy.card_challenge.id}")
    open_game = f"/ws/games/{busy.live_game.id}"

    async def watch(path):
        async with Socket(path, browser) as socket:
            before = await socket.heard()
            await arrived.wait()
            await removed.wait()
            return before, await socket.heard()

    async def remove():
        await arrived.wait()
        await sync_to_async(lambda: remove_member(group.member(member), club.now))()
        await SignOuts().carry_out()
        removed.set()

    @async_to_sync
    async def everything():
        return await asyncio.gather(*map(watch, [*closed, open_game]), remove())

    arrived, removed = asyncio.Barrier(len(closed) + 2), asyncio.Event()
    *heard, _ = everything()
    assert [after for _, after in heard] == [RECONNECT] * 4
    assert "Zebedee" in heard[-1][0]
    assert [listen(path, browser) for path in closed] == [NO_SUCH_GAME] * 3
    assert "A club member" in listen(open_game, browser)


def test_a_guess_in_a_public_game_reads_nothing_about_clubs(club, django_assert_max_num_queries):
    ada = club.guest()
    game, browser = club.table("solo", ada), club.browser(ada)
    guess = {"type": "guess", "round": 1, "row": 1, "code": "RRRR"}
    with django_assert_max_num_queries(100) as made:
        answer = browser.post(f"/api/v1/games/{game.id}/commands", guess, "application/json")
    assert answer.status_code == 200
    assert not any(models.Member._meta.db_table in query["sql"] for query in made)
