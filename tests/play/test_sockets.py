"""The game socket, on a real server."""

import json

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.clients import Client, eventually
from tests.support.games import breaking_duel, rows_of, wrong_code


def test_a_guess_is_stored_then_acknowledged_and_shown_to_all(server):
    game, maker, breaker = breaking_duel(server, "GRRY")
    with breaker.socket(game) as own, maker.socket(game) as rival:
        watcher = server.spectator().socket(game)
        assert watcher.state()["you"] is None
        assert own.command("guess", round=1, row=1, code="r o g y")["type"] == "ack"
        assert server.sql("SELECT code FROM games_guess WHERE game_id = ?", game) == [("ROGY",)]
        for socket in (own, rival, watcher):
            assert rows_of(socket.state(rows_of)) == [{"code": "ROGY", "exact": 1, "misplaced": 2}]
        watcher.close()
    assert rival.state()["rounds"][0]["secret"] == "GRRY"
    assert "GRRY" not in json.dumps(own.frames + watcher.frames)


def test_two_sockets_that_send_one_guess_store_one_row(server):
    game, _, breaker = breaking_duel(server)
    sockets = [breaker.socket(game) for _ in range(4)]
    for socket in sockets * 2:
        socket.send("guess", id="same", round=1, row=1, code="PPPP")
    for socket in sockets * 2:
        assert socket.next("ack error") == {"type": "ack", "id": "same"}
    for socket in sockets:
        socket.close()
    assert len(rows_of(breaker.state(game))) == 1


@pytest.mark.parametrize(
    ("frame", "code", "cause"),
    [
        ("{", "bad_request", "not valid JSON"),
        ("[]", "bad_request", "object"),
        (b"\x00", "bad_request", "binary"),
        ('{"type": "dance"}', "bad_request", "type must be one of"),
        ('{"type": "guess", "round": 1, "row": 1}', "bad_request", "code is required"),
        ('{"type": "guess", "round": 1, "row": 1, "code": "RO"}', "bad_code", "2 pegs given"),
        ('{"type": "guess", "round": 1, "row": 2, "code": "ROGY"}', "stale", "next row is 1"),
        ('{"type": "draft", "code": "<b>"}', "bad_code", "not a code"),
        ('{"type": "reaction", "reaction": "rude"}', "bad_request", "good_luck"),
    ],
)
def test_a_bad_frame_is_refused_by_name_and_the_socket_stays_open(server, frame, code, cause):
    game, _, breaker = breaking_duel(server)
    with breaker.socket(game) as socket:
        version = socket.state()["version"]
        socket.raw.send(frame)
        error = socket.next("error")["error"]
        assert error["code"] == code
        assert cause in error["message"]
        socket.send("ping")
        assert socket.next("pong")["version"] == version


def test_an_oversized_frame_closes_the_socket(server):
    game, _, breaker = breaking_duel(server)
    with breaker.socket(game) as socket:
        socket.state()
        socket.send("guess", round=1, row=1, code="R" * 9000)
        assert socket.close_code() == 1009
    assert rows_of(breaker.state(game)) == []


def test_watchers_cannot_play(server):
    game, _, _ = breaking_duel(server)
    with server.spectator().socket(game) as nobody, server.guest().socket(game) as somebody:
        assert nobody.command("resign")["error"]["code"] == "unauthenticated"
        assert somebody.command("resign")["error"]["code"] == "not_seated"


def test_a_wrong_token_or_game_is_told_to_stop(server):
    game, maker, _ = breaking_duel(server)
    assert Client(server, "mm_wrong").socket(game).close_code() == 4401
    assert maker.socket("nosuchgame").close_code() == 4404
    assert server.spectator().connect("/ws/elsewhere").close_code() == 4404


def test_only_the_sites_own_origin_may_connect(server):
    game, maker, _ = breaking_duel(server)
    with maker.socket(game, origin=server.url) as socket:
        assert socket.state()["you"] == 0
    for origin in ("https://elsewhere.example", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus):
            maker.socket(game, origin=origin)


def test_drafts_reach_the_maker_and_spectators_and_reactions_only_the_players(server):
    game, maker, breaker = breaking_duel(server)
    with maker.socket(game) as rival, breaker.socket(game) as own:
        with server.spectator().socket(game) as watcher:
            for socket in (rival, own, watcher):
                socket.state()
            own.send("draft", code="ro__")
            own.send("reaction", reaction="hmm")
            assert rival.next("draft") == {"type": "draft", "seat": 1, "code": "RO__"}
            assert rival.next("reaction") == {"type": "reaction", "seat": 1, "reaction": "hmm"}
            assert rival.command("draft", code="R___")["error"]["code"] == "wrong_role"
            assert watcher.next("draft") == {"type": "draft", "seat": 1, "code": "RO__"}
            watcher.send("ping")
            watcher.next("pong")
        own.next("reaction")
    assert {frame["type"] for frame in watcher.frames} <= {"state", "presence", "draft", "pong"}
    assert "draft" not in {frame["type"] for frame in own.frames}


def test_presence_counts_people_and_says_when_a_claim_is_possible(server):
    game, maker, breaker = breaking_duel(server)
    with maker.socket(game) as rival, server.spectator().socket(game):
        with breaker.socket(game), breaker.socket(game):
            there = rival.next("presence", lambda f: f["online"] == [0, 1] and f["watchers"])
            assert (there["watchers"], there["away"]) == (1, [])
        (away,) = rival.next("presence", lambda frame: frame["away"])["away"]
        assert away["seat"] == 1
        assert 40 < away["claim_at"] - maker.state(game)["now"] <= 60
        assert rival.command("claim")["error"]["code"] == "too_early"
        server.advance(61)
        assert rival.command("claim")["type"] == "ack"
        assert (rival.state()["winners"], rival.state()["end_reason"]) == ([0], "claimed")


def test_the_timers_of_a_race_fire_with_nobody_acting(server):
    host, guest = server.guest(), server.guest()
    game = host.create(mode="race", rounds=2)["id"]
    guest.send(game, "join")

    with server.spectator().socket(game) as watcher:

        def after(seconds, rounds, phase):
            server.advance(seconds)
            return watcher.state(
                lambda s: len(s["rounds"]) == rounds and s["rounds"][-1]["phase"] == phase
            )

        assert host.send(game, "start")["rounds"][0]["phase"] == "countdown"
        after(3, 1, "breaking")
        guest.send(game, "guess", round=1, row=1, code=wrong_code(server.secret(game)))
        host.send(game, "guess", round=1, row=1, code=server.secret(game))
        boards = after(120, 1, "over")["rounds"][0]["boards"]
        assert [board["status"] for board in boards] == ["solved", "timed_out"]
        after(20, 2, "countdown")


def test_a_change_that_no_news_told_of_still_arrives(server):
    game, maker, _ = breaking_duel(server)
    with maker.socket(game) as socket:
        version = socket.state()["version"]
        server.sql("UPDATE games_game SET version = version + 1 WHERE id = ?", game)
        assert socket.next("state")["state"]["version"] == version + 1


def test_a_new_name_shows_at_once(server):
    game, maker, breaker = breaking_duel(server)
    with maker.socket(game) as socket:
        breaker.ok("PATCH", "/me", json={"name": "  Zoë   Z "})
        assert socket.state(lambda state: state["seats"][1]["name"] == "Zoë Z")


def test_the_lobby_shows_an_offer_until_its_host_has_gone(server):
    host = server.guest()
    with server.spectator().connect("/ws/lobby") as lobby:
        game = host.create(mode="duel", lobby=True)["id"]

        def offered(frame):
            return game in [offer["id"] for offer in frame["open"]]

        with host.socket(game) as socket:
            socket.next("presence", lambda frame: frame["online"] == [0])
            lobby.next("lobby", offered)
        lobby.next("lobby", lambda frame: not offered(frame))
    assert host.state(game)["status"] == "waiting"


def test_a_socket_that_closes_at_once_still_counts_as_hanging_up(server):
    host = server.guest()
    game = host.create(mode="duel", lobby=True)["id"]
    with host.socket(game) as socket:
        socket.state()
    eventually(lambda: server.sql("SELECT 1 FROM games_seat WHERE game_id = ? AND hung_up", game))
    offers = server.spectator().ok("GET", "/games?list=lobby")["items"]
    assert game not in [offer["id"] for offer in offers]


def test_a_killed_server_keeps_its_guesses_and_gives_the_time_back(own_server):
    game, maker, breaker = breaking_duel(own_server, clock=60)
    with breaker.socket(game) as socket:
        assert socket.command("guess", round=1, row=1, code="PPPP")["type"] == "ack"
        before = socket.state()
        own_server.kill()
    # As if the server had been down for an hour.
    for table, column in [("heartbeat", "at"), ("round", "deadline"), ("game", "wakes_at")]:
        earlier = f"strftime('%Y-%m-%d %H:%M:%f', {column}, '-1 hour')"
        own_server.sql(f"UPDATE games_{table} SET {column} = {earlier}")
    own_server.start()
    after = maker.state(game)
    assert rows_of(after) == rows_of(before)
    assert after["rounds"][0]["phase"] == "breaking"
    left = [state["rounds"][0]["deadline"] - state["now"] for state in (before, after)]
    assert left[1] == pytest.approx(left[0], abs=5)
    assert maker.attempt(game, "claim").json()["error"]["code"] == "too_early"


def test_a_state_may_be_larger_than_the_limit_on_what_clients_send(server):
    host, *others = [server.guest("𠮷" * 24) for _ in range(30)]
    game = host.create(mode="race", seats=30)["id"]
    for other in others:
        other.send(game, "join")
    host.send(game, "start")
    with host.socket(game) as socket:
        assert len(socket.raw.recv(30).encode()) > 8192
