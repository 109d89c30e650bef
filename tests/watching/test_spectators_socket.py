"""What a spectator's socket carries beyond the state: drafts and the outlook."""

import asyncio
import json

import pytest

from games import engine
from games.live.outbox import Outbox
from games.live.rooms import Listener
from games.play.sockets import drafts
from games.play.sockets.room import GameRoom
from games.watching.analysis import outlook_of
from tests.support.games import breaking_duel
from tests.support.tables import ANN, BOB, Table


def test_spectators_get_only_the_last_draft_of_each_pause_and_none_that_was_played(monkeypatch):
    table, room, heard, pauses = Table("duel", BOB), GameRoom("g"), [], asyncio.Queue()
    table.set_code()
    sleep = asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda s: pauses.get() if s == drafts.PAUSE else sleep(s))

    def arrive():
        outbox = Outbox(None, lambda text: heard.append(json.loads(text)) or True)
        room.admit(Listener(outbox, None, engine.SPECTATOR, "visitor"), table.game)

    async def drafts_after(*codes):
        for code in codes:
            room.pass_on({"type": "draft", "seat": 1, "code": code})
        for _ in range(10):
            await sleep(0)
        return [frame["code"] for frame in heard if frame["type"] == "draft"]

    async def watch():
        arrive()
        assert await drafts_after("R___") == ["R___"]
        assert await drafts_after("RR__", "RRO_") == ["R___"]
        pauses.put_nowait(None)
        assert await drafts_after() == ["R___", "RRO_"]
        arrive()
        assert await drafts_after("RROO") == ["R___", "RRO_", "RRO_"]
        table.guess(BOB, "RROO")
        room.show(table.game)
        pauses.put_nowait(None)
        arrive()
        assert await drafts_after() == ["R___", "RRO_", "RRO_"]

    asyncio.run(watch())


@pytest.mark.slow
def test_the_outlook_follows_each_guess_for_spectators_who_ask(server):
    game, _, breaker = breaking_duel(server, "GPOB")
    path = f"/ws/games/{game}?outlook=1"
    with (
        server.spectator().connect(path) as watcher,
        server.spectator().socket(game) as plain,
        breaker.connect(path) as own,
    ):
        watcher.next("outlook")
        version = breaker.send(game, "guess", round=1, row=1, code="RROO")["version"]
        frame = watcher.next("outlook")
        asked = server.spectator().ok("GET", f"/games/{game}/outlook?course=true")
        assert (frame["version"], frame["outlook"]) == (version, asked)
        with server.spectator().connect(path) as latecomer:
            assert latecomer.next("outlook") == frame
        for socket in (plain, own):
            socket.send("ping")
            socket.next("pong")
            assert "outlook" not in {frame["type"] for frame in socket.frames}


@pytest.mark.slow
def test_only_spectators_are_told_who_leads_by_best_reasoning():
    table = Table("swap", BOB, ranking="skill")
    for player in (ANN, BOB):
        table.do(player, engine.SetCode(1, "GPOB"))

    def leaders(viewer=engine.SPECTATOR):
        return outlook_of(table.game, viewer, table.now).get("leaders")

    table.guess(ANN, "RROY")
    assert leaders() == []
    table.guess(BOB, "RROY")
    assert leaders() == [0, 1]
    table.guess(ANN, "RROY")
    assert leaders() == [1]
    assert leaders(engine.Viewer(ANN.id)) is None


@pytest.mark.slow
def test_a_rated_games_outlook_is_sent_only_once_it_has_ended():
    table, room, heard = Table("duel", BOB, rated=True), GameRoom("g"), []
    table.ready()
    table.set_code()
    table.miss(BOB)

    async def watch():
        outbox = Outbox(None, lambda text: heard.append(json.loads(text)) or True)
        listener = Listener(outbox, None, engine.SPECTATOR, "visitor", wants_outlook=True)
        room.admit(listener, table.game)
        assert asyncio.all_tasks() == {asyncio.current_task()}
        table.do(BOB, engine.Resign())
        room.show(table.game)
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    asyncio.run(watch())
    assert [frame["type"] for frame in heard] == ["state", "state", "outlook"]
