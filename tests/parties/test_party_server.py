"""Parties on a running server: the API, the socket, clocks and a restart."""

import csv
import io
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.support.clients import eventually
from tests.support.parties import order, party_socket, solve, told
from tests.support.server import Server


def gather(server, *names, **options):
    host, guests = server.guest(), [server.guest(name) for name in names]
    party = host.ok("POST", "/parties", json=options)
    for guest in guests:
        guest.ok("POST", "/parties/join", json={"pin": party["pin"]})
    return party["id"], host, *guests


def state(client, party):
    return client.ok("GET", f"/parties/{party}")


def game_of(client, party):
    return state(client, party)["you"]["game"]


def test_a_party_is_played_to_its_awards_and_results(server):
    party, host, ann, bob = gather(server, "Ann", "=Bob", rounds=1)
    with party_socket(ann, party) as phone:
        assert told(phone)["pin"] is None
        order(host, party, "next", round=1)
        game = told(phone, lambda p: p["phase"] == "countdown")["you"]["game"]
        assert ann.attempt(game, "guess", round=1, row=1, code="RRRR").status_code == 409
        server.advance(3)
        told(phone, lambda p: p["phase"] == "breaking")
        solve(bob, game_of(bob, party), in_rows=2)
        told(phone, lambda p: p["solved"] == 1)
        solve(ann, game, in_rows=4)
        ended = told(phone, lambda p: p["awards"])
    assert (ended["status"], ended["you"]) == ("finished", {"game": game, "points": 9, "place": 2})
    assert {"reasoning", "speed"} <= {award["kind"] for award in ended["awards"]}
    assert ann.request("GET", f"/parties/{party}/results.csv").status_code == 403
    text = host.request("GET", f"/parties/{party}/results.csv").content.decode("utf-8-sig")
    lines = list(csv.DictReader(io.StringIO(text)))
    assert [(each["name"], each["round_1_rows"], each["round_1_points"]) for each in lines] == [
        ("'=Bob", "2", "11"),
        ("Ann", "4", "9"),
    ]
    assert float(lines[1]["round_1_loss"]) > 1
    following = order(host, party, "again")["next_party"]
    assert order(host, party, "again")["next_party"] == following
    assert state(ann, following)["you"] == {"game": None, "points": 0, "place": 1}


def test_a_shared_code_reaches_nobody_before_the_round_is_over(server):
    party, host, ann, bob, cat = gather(server, "Ann", "Bob", "Cat", codes="shared")
    others = [host, bob, cat, server.spectator()]
    with ExitStack() as held:
        sockets = [held.enter_context(party_socket(client, party)) for client in others]
        sent = [order(host, party, "next", round=1, code="GPOB")]
        server.advance(3)
        solved, resigned = game_of(ann, party), game_of(bob, party)
        sockets += [held.enter_context(bob.socket(game)) for game in (solved, resigned)]
        sent.append(bob.send(resigned, "resign"))
        ann.send(solved, "guess", round=1, row=1, code="YYOB")
        ann.send(solved, "guess", round=1, row=2, code="GPOB")
        for socket in sockets[:4]:
            told(socket, lambda p: p["solved"] == 1)
        sockets[4].state(lambda game: game["status"] == "finished")
        paths = [f"/parties/{party}", f"/parties/{party}/results.csv", "/games?list=live"]
        paths += [f"/games/{game}{more}" for game in (solved, resigned) for more in ("", "/review")]
        sent += [client.request("GET", path).text for client in others for path in paths]
        pages = [f"/p/{party}", f"/p/{party}?watch=1", f"/g/{solved}", f"/g/{solved}/review"]
        sent += [server.http.get(server.url + page).text for page in pages]
        everything = str([sent, *(socket.frames for socket in sockets)])
        assert "GPOB" not in everything
        assert "YYOB" not in everything
        order(host, party, "end_round", round=1)
        assert sockets[5].state(lambda game: game["party"]["over"])["rounds"][0]["secret"] == "GPOB"


def test_only_an_entrant_who_shows_a_sign_of_life_holds_a_round_up(server):
    party, host, ann, _ = gather(server, "Ann", "Asleep", clock=600)
    with party_socket(host, party) as screen:
        order(host, party, "next", round=1)
        server.advance(3)
        with party_socket(ann, party) as phone:
            told(phone, lambda p: p["phase"] == "breaking")
            present = "SELECT 1 FROM games_attendance WHERE room = ? AND player != ''"
            eventually(lambda: server.sql(present, party))
            server.advance(100)
            seen = (
                "SELECT 1 FROM games_attendance JOIN games_party p ON p.id = room WHERE p.id = ?"
                " AND player != '' AND julianday(at) - julianday(started_at) > 90 / 86400.0"
            )
            eventually(lambda: server.sql(seen, party))
            assert state(host, party)["phase"] == "breaking"
            solve(ann, game_of(ann, party), in_rows=1)
            assert told(screen, lambda p: p["phase"] == "over")["solved"] == 1


def test_a_rush_of_changes_makes_few_frames(server):
    party, host = gather(server)
    with party_socket(host, party) as screen:
        began = time.monotonic()
        for number in range(21):
            last = order(host, party, "lock", locked=number % 2 == 0)
        told(screen, lambda p: p["locked"] and p["version"] >= last["version"] - 20)
        assert len(screen.frames) <= 2 + 2 * (time.monotonic() - began)


def test_refusals(server):
    party, host, ann = gather(server, "Ann")
    pin = state(host, party)["pin"]

    def status(client, path, **body):
        return client.request("POST", path, json=body).status_code

    assert status(ann, "/parties/join", pin="000000") == 404
    assert status(ann, f"/parties/{party}/commands", type="next", round=1) == 403
    assert status(host, f"/parties/{party}/commands", type="next", round=2) == 409
    assert status(host, f"/parties/{party}/commands", type="next", round=1, code="RRRR") == 400
    assert status(host, "/parties", rounds=21) == status(host, "/parties", codes="mine") == 400
    order(host, party, "kick", player=ann.id)
    assert status(ann, "/parties/join", pin=f"{pin[:3]}-{pin[3:]}") == 403
    order(host, party, "finish")
    assert status(server.guest(), "/parties/join", pin=pin) == 404
    with party_socket(ann, "nowhere") as socket:
        assert socket.close_code() == 4404


@pytest.mark.slow
def test_downtime_is_given_back_to_the_party_and_its_boards_alike(tmp_path):
    with Server(tmp_path, movable_clock=True) as server:
        party, host, ann = gather(server, "Ann", clock=30)
        order(host, party, "next", round=1)
        server.advance(3)
        before = state(ann, party)
        server.kill()
        server.advance(500)
        server.start()
        after = state(ann, party)
        assert after["phase"] == "breaking"
        assert after["deadline"] > before["deadline"] + 500
        board = ann.state(after["you"]["game"])["rounds"][0]
        assert board["deadline"] == pytest.approx(after["deadline"], abs=0.001)


@pytest.mark.slow
def test_a_class_of_200_joins_from_one_address_within_a_minute(tmp_path):
    with Server(tmp_path, env={"MASTERMIND_RATE_LIMITS": "on"}) as server:
        party, host = gather(server)
        pin = state(host, party)["pin"]

        def arrive(number):
            guest = server.guest(f"Pupil {number % 50}")
            for typed in (pin[:5], f"0{pin[1:]}"):
                assert (
                    guest.request("POST", "/parties/join", json={"pin": typed}).status_code == 404
                )
            guest.ok("POST", "/parties/join", json={"pin": f"{pin[:3]} {pin[3:]}"})

        began = time.monotonic()
        with ThreadPoolExecutor(20) as threads:
            list(threads.map(arrive, range(200)))
        assert time.monotonic() - began < 60
        assert len({each["name"] for each in state(host, party)["standings"]}) == 200
