"""What the server does for a game's waiting room and for a newcomer's first guesses."""

import pytest

from tests.support.clients import eventually


def test_only_the_host_lists_or_unlists_a_game_and_only_before_play(server):
    ada, bo = server.guest("Ada"), server.guest("Bo")
    game = ada.create(mode="race", seats=3)["id"]
    bo.send(game, "join")

    def refusal(player):
        command = {"type": "set_listed", "listed": True}
        return player.request("POST", f"/games/{game}/commands", json=command).json()["error"]

    unlisted = ada.send(game, "set_listed", listed=False)
    assert unlisted["options"]["listed"] is False
    assert ada.send(game, "set_listed", listed=False)["version"] == unlisted["version"]
    assert refusal(bo)["code"] == "forbidden"
    ada.send(game, "start")
    assert refusal(ada)["code"] == "wrong_phase"
    assert game not in [each["id"] for each in bo.ok("GET", "/games")["items"]]


def test_a_game_that_the_host_lists_can_be_found(server):
    ada, bo = server.guest("Ada"), server.guest("Bo")
    game = ada.create(mode="duel", listed=False)["id"]
    ada.send(game, "set_listed", listed=True)
    bo.send(game, "join")
    eventually(lambda: game in [each["id"] for each in bo.ok("GET", "/games")["items"]])


@pytest.mark.slow
def test_a_swap_that_ends_before_its_second_code_is_reviewed(server):
    ada, bo = server.guest("Ada"), server.guest("Bo")
    game = ada.create(mode="swap", pace="slow")["id"]
    ada.send(game, "set_code", round=1, code="GPOB")
    bo.send(game, "join")
    for row, code in enumerate(["RROO", "GPOB"], 1):
        bo.send(game, "guess", round=1, row=row, code=code)
    assert ada.request("GET", f"/games/{game}/outlook?round=1").status_code in (200, 202)
    bo.send(game, "resign")
    eventually(lambda: bo.request("GET", f"/games/{game}/review").status_code == 200)
