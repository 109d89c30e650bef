import csv

import pytest

from tests.support.visitors import account

pytestmark = pytest.mark.django_db


def lines(visitor, name):
    return list(csv.DictReader(visitor.download(name).splitlines()))


def test_a_player_downloads_their_own_challenges_and_ratings():
    ada, ben = account("Ada"), account("Ben")
    ada.ok("POST", "/challenges", code="GPOB")
    game = ada.duel(ben, rated=True)
    ben.send(game, "guess", round=1, row=1, code="RRRR")
    ben.send(game, "resign")
    assert [line["secret"] for line in lines(ada, "challenges.csv")] == ["GPOB"]
    assert lines(ben, "challenges.csv") == []
    assert [line["game"] for line in lines(ada, "ratings.csv")] == [game]
