"""Who is there and what waits for them, through real sockets."""

import pytest

from tests.support.clients import Socket, eventually
from tests.support.games import breaking_duel
from tests.support.proxy import Proxy
from tests.support.reviews import review_of
from tests.support.server import Server


def test_one_player_with_three_tabs_is_one_person_online(own_server):
    ana = own_server.guest()
    game = ana.create(mode="duel")["id"]
    with (
        ana.socket(game),
        ana.socket(game),
        ana.connect("/ws/lobby"),
        own_server.spectator().connect("/ws/lobby") as stranger,
    ):
        eventually(lambda: own_server.sql("SELECT 1 FROM games_attendance WHERE player <> ''"))
        stranger.next("lobby", lambda frame: frame["online"] == 2)
        assert ana.ok("GET", "/lobby")["online"] == 2


def test_a_player_who_polls_is_there_and_an_absent_host_is_waited_for(server):
    host, ben, cy = (server.guest() for _ in range(3))
    game = host.create(mode="race", seats=4)["id"]
    for player in (ben, cy):
        player.send(game, "join")
    with ben.socket(game) as page:
        cy.ok("POST", f"/games/{game}/presence")
        frame = page.next("presence", lambda frame: frame["online"] == [1, 2])
        assert [away["seat"] for away in frame["away"]] == [0]
        assert page.command("start")["error"]["code"] == "forbidden"
        server.advance(61)
        assert page.command("start")["type"] == "ack"


@pytest.mark.slow
def test_the_minute_of_a_silent_connection_counts_from_when_it_was_last_heard(own_server):
    game, maker, breaker = breaking_duel(own_server)
    with Proxy(own_server) as link, maker.socket(game) as watching:
        url = f"{link.ws_url}/ws/games/{game}"
        with Socket(url, additional_headers=breaker.headers, ping_interval=None) as dying:
            watching.next("presence", lambda frame: frame["online"] == [0, 1])
            dying.send("ping")
            last_heard = dying.next("pong")["now"]
            link.silent = True
            frame = watching.next("presence", lambda frame: frame["away"], timeout=40)
    assert frame["away"][0]["claim_at"] == pytest.approx(last_heard + 60, abs=2)


def test_the_inbox_and_a_challenge_are_live(server):
    ana, ben = server.guest(), server.guest()
    challenge = ana.ok("POST", "/challenges", json={"code": "ROGY"})["id"]
    with (
        ana.connect("/ws/inbox") as inbox,
        ana.connect(f"/ws/challenges/{challenge}") as attempts,
    ):
        empty = {"type": "inbox", "items": [], "older": [], "errands": [], "count": 0}
        assert inbox.next("inbox") == empty
        attempts.next("challenge")
        game = ben.ok("POST", f"/challenges/{challenge}/attempts")["id"]
        ben.send(game, "guess", round=1, row=1, code="ROGY")
        attempts.next("challenge", lambda frame: frame["version"] == 2)
        assert [item["kind"] for item in inbox.next("inbox")["items"]] == ["attempt"]
        ana.state(game)
        assert inbox.next("inbox")["count"] == 0
    with server.spectator().connect("/ws/inbox") as nobody:
        assert nobody.close_code() == 4401


@pytest.mark.slow
def test_a_kill_during_judging_delays_the_result_and_does_not_change_it(tmp_path):
    with Server(tmp_path) as server:
        ana, ben = server.guest(), server.guest()
        game = ana.create(mode="swap", ranking="skill", rounds=1)["id"]
        ben.send(game, "join")
        for player in (ana, ben):
            player.send(game, "set_code", round=1, code="PPBB")
        other, _, breaker = breaking_duel(server)
        # Ana takes more rows, but Ben wastes one.
        for player, rows in (
            (ben, ["RRRR", "RRRR", "PPBB"]),
            (ana, ["RROY", "GGBP", "BPPB", "PPBB"]),
        ):
            for row, code in enumerate(rows, 1):
                state = player.send(game, "guess", round=1, row=row, code=code)
        server.kill()
        assert state["rounds"][0]["phase"] == "judging"
        server.start()
        breaker.send(other, "guess", round=1, row=1, code="RRRR")
        eventually(lambda: ana.state(game)["status"] == "finished")
        state, (reviewed,) = ana.state(game), review_of(ana, game)["rounds"]
        losses = [sum(row["loss"] for row in board["rows"]) for board in reviewed["boards"]]
        assert [board["loss"] for board in state["rounds"][0]["boards"]] == losses
        assert (state["winners"], state["rounds"][0]["ranked_by"]) == ([0], "loss")


def test_a_bot_plays_a_swap(server):
    ana = server.guest()
    game = ana.create(mode="swap", rounds=1, bot="hard")["id"]
    ana.send(game, "set_code", round=1, code="ROGY")

    def bots_board():
        server.advance(5)
        return ana.state(game)["rounds"][0]["boards"][1]["status"] == "solved"

    eventually(bots_board)
