"""Any process serves any game."""

from contextlib import ExitStack
from itertools import cycle, pairwise
from uuid import uuid4

import httpx
import pytest

from tests.cluster.crowd import through
from tests.support.clients import TIMEOUT, eventually
from tests.support.games import breaking_duel, rows_of
from tests.support.threads import at_once


def alternating(pair, clients):
    return [through(server, client) for server, client in zip(cycle(pair), clients)]


def test_processes_that_started_together_migrated_once(pair):
    assert pair[0].sql("SELECT count(*) = count(DISTINCT (app, name)) FROM django_migrations") == [
        (True,)
    ]


def test_one_match_is_played_and_watched_on_both(pair):
    game, maker, breaker = breaking_duel(pair[0], "GRRY", rounds=1)
    with ExitStack() as held:
        clients = alternating(pair, [maker, breaker, *(pair[0].spectator() for _ in range(3))])
        sockets = [held.enter_context(client.socket(game)) for client in clients]
        for socket in sockets:
            socket.next("presence", lambda f: (f["online"], f["watchers"]) == ([0, 1], 3))
        making, breaking = sockets[:2]
        breaking.send("draft", code="RO__")
        assert making.next("draft")["code"] == "RO__"
        making.send("reaction", reaction="hmm")
        assert breaking.next("reaction")["seat"] == 0
        assert breaking.command("guess", round=1, row=1, code="ROGY")["type"] == "ack"
        for socket in sockets:
            state = socket.state(rows_of)
            assert rows_of(state) == [{"code": "ROGY", "exact": 1, "misplaced": 2}]
            assert state["rounds"][0]["secret"] == ("GRRY" if socket is making else None)
        breaking.send("guess", round=1, row=2, code="GRRY")
        for socket in sockets:
            assert socket.state(lambda s: s["status"] == "finished")["rounds"][0]["secret"]


def test_of_colliding_commands_one_wins(pair):
    host, *rivals = alternating(pair, [pair[0].guest() for _ in range(7)])
    game = host.create(mode="duel")["id"]
    joins = at_once(lambda rival: rival.attempt(game, "join"), rivals)
    assert sorted(join.status_code for join in joins) == [200, 409, 409, 409, 409, 409]

    breaker = rivals[[join.status_code for join in joins].index(200)]
    host.send(game, "set_code", round=1, code="ROGY")
    codes = [letter * 4 for letter in "ROYGBP"]
    with ExitStack() as held:
        sockets = [held.enter_context(own.socket(game)) for own in alternating(pair, [breaker] * 6)]
        for row in range(1, 6):
            for socket, code in zip(sockets, codes, strict=True):
                socket.send("guess", id=code, round=1, row=row, code=code)
            answers = [socket.next("ack error") for socket in sockets]
            (winner,) = [answer["id"] for answer in answers if answer["type"] == "ack"]
            assert [a["error"]["code"] for a in answers if a["type"] == "error"] == ["stale"] * 5
            assert [guess["code"] for guess in rows_of(host.state(game))[row - 1 :]] == [winner]


def test_quick_match_pairs_everyone_who_asks_at_once(pair):
    seekers = alternating(pair, [pair[0].guest() for _ in range(8)])
    states = at_once(lambda seeker: seeker.ok("POST", "/quick-match", json={}), seekers)
    games = [state["id"] for state in states]
    assert [games.count(game) for game in games] == [2] * 8


def test_the_lobby_shows_an_offer_made_elsewhere(pair):
    with pair[1].spectator().connect("/ws/lobby") as lobby:
        game = pair[0].guest().create(mode="duel", lobby=True)["id"]
        shown = lobby.next("lobby", lambda frame: game in [offer["id"] for offer in frame["open"]])
    assert shown["open"][0]["status"] == "waiting"


@pytest.mark.slow
def test_each_deadline_and_bot_move_happens_once(pair):
    host, guest = pair[0].guest(), pair[0].guest()
    race = host.create(mode="race")["id"]
    guest.send(race, "join")
    duels = [host.create(mode="duel", bot="easy", rounds=1)["id"] for _ in range(5)]
    with ExitStack() as held:
        watchers = [held.enter_context(server.spectator().socket(race)) for server in pair]
        host.send(race, "start")
        for duel in duels:
            host.send(duel, "set_code", round=1, code="ROYG")
        begun = [
            w.state(lambda s: s["rounds"] and s["rounds"][0]["phase"] == "breaking")
            for w in watchers
        ]
    assert begun[0]["rounds"] == begun[1]["rounds"] == pair[0].spectator().state(race)["rounds"]
    # A turn that both processes took would leave two rows less than a bot's pause apart.
    times = "SELECT at FROM games_guess WHERE game_id = ? ORDER BY row"
    for duel in duels:
        eventually(lambda d=duel: len(rows_of(s := host.state(d))) > 1 or s["winners"], timeout=90)
        moves = [at for (at,) in pair[0].sql(times, duel)]
        assert all((b - a).total_seconds() >= 1 for a, b in pairwise(moves))


def test_limits_are_shared(pair):
    player = pair[0].guest()
    clients = alternating(pair, [player] * 21)
    answers = [c.request("PATCH", "/me", json={"name": f"Name {n}"}) for n, c in enumerate(clients)]
    assert [answer.status_code for answer in answers] == [200] * 20 + [429]


@pytest.fixture
def staff(pair):
    """Does an act in the admin of the first process."""
    name, password = f"warden-{uuid4().hex[:8]}", "a long staff password"
    arguments = ["--noinput", "--username", name, "--email", "warden@example.org"]
    pair[0].manage("createsuperuser", *arguments, env={"DJANGO_SUPERUSER_PASSWORD": password})
    with httpx.Client(base_url=pair[0].url, trust_env=False, timeout=TIMEOUT) as browser:

        def send(path, **form):
            browser.get(path)
            form["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
            assert browser.post(path, data=form).status_code == 302

        send("/admin/login/", username=name, password=password)
        yield lambda kind, key, act: send(f"/admin/games/{kind}/{key}/act/{act}/", reason="Test.")


@pytest.mark.slow
def test_a_ban_an_abort_and_a_void_reach_sockets_on_the_other_process(pair, staff):
    stuck, maker, _ = breaking_duel(pair[1])
    with maker.socket(stuck) as playing:
        playing.state()
        staff("game", stuck, "abort")
        assert playing.state(lambda state: state["status"] == "aborted")["end_reason"] == "staff"

    game, rival, cheat = breaking_duel(pair[1])
    cheat.send(game, "guess", round=1, row=1, code="PPPP")
    # Only accounts can make a rated game.
    pair[0].sql("UPDATE games_game SET rated = true, version = version + 1 WHERE id = ?", game)
    with ExitStack() as held:
        banned = [held.enter_context(own.socket(game)) for own in alternating(pair, [cheat] * 2)]
        staying = [held.enter_context(c.socket(game)) for c in (rival, pair[1].spectator())]
        for socket in banned + staying:
            socket.state()
        staff("player", cheat.id, "ban")
        assert [socket.close_code() for socket in banned] == [4401, 4401]
        for socket in staying:
            state = socket.state(lambda state: state["status"] == "finished")
            assert (state["end_reason"], state["seats"][1]["departure"]) == ("banned", "banned")
        staff("game", game, "void")
        for socket in staying:
            assert socket.state(lambda state: state["voided"])["winners"] == [0]


def test_a_process_that_was_taken_for_dead_counts_its_sockets_again(pair):
    game, maker, _ = breaking_duel(pair[0])
    counted = "SELECT player FROM games_attendance WHERE room = ?"
    with maker.socket(game):
        eventually(lambda: pair[0].sql(counted, game))
        pair[0].sql("DELETE FROM games_attendance")
        assert eventually(lambda: pair[0].sql(counted, game)) == [(maker.id,)]
