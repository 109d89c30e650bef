"""A place is earned with a point, and a party is listed once."""

import csv

from games.engine.parties import commands
from tests.parties.test_party_players import party  # noqa: F401
from tests.support.parties import HOST, Evening
from tests.support.tables import ANN, BOB
from tests.support.visitors import body_of


def places(text):
    return {line["name"]: line["place"] for line in csv.DictReader(text.splitlines())}


def results(running):
    return body_of(running.host.get(f"/api/v1/parties/{running.id}/results.csv")).lstrip("\ufeff")


def test_the_files_give_no_place_without_a_point(party):  # noqa: F811
    party.solve(party.ann)
    party.order(party.host, "finish")
    assert places(results(party)) == {"Ann": "1", "Bob": ""}
    assert places(party.bob.download("parties.csv")) == {"Bob": ""}


def test_nobody_is_first_when_nobody_scores(party):  # noqa: F811
    party.order(party.host, "finish")
    assert places(results(party)) == {"Ann": "", "Bob": ""}


def test_nobody_falls_from_a_first_place_that_had_no_points():
    evening = Evening(ANN, BOB, rounds=3).start()
    evening.do(HOST, commands.EndRound(1))
    evening.start()
    evening.solve(ANN)
    evening.do(HOST, commands.EndRound(2))
    assert [tile["was"] for tile in evening.view(HOST)["boards"]] == [None, None]


def test_the_home_page_lists_a_party_in_its_round_and_not_its_board(party):  # noqa: F811
    home = party.ann.get("/").context
    assert [each.id for each in home["parties"]] == [party.id]
    assert home["unfinished"] == home["inbox"]["items"] == []
