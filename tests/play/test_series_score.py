"""A series counts the games that one player won: no draw, and no void game."""

from importlib import import_module

import pytest
from django.apps import apps

from games import engine, models, store
from games.engine.points import series_wins
from games.moderation.admin.summary import winners_of
from games.play.queries.series import series_of
from games.records.actions import ratings

recount_series = import_module("games.migrations.0005_series_without_draws").recount_series


class Series:
    """Rated duels between Ana and Ben, each the rematch of the one before."""

    def __init__(self, club):
        self.club = club
        self.ana, self.ben = club.account("Ana"), club.account("Ben")
        self.games = [club.table("duel", self.ana, self.ben, rated=True)]

    def play(self, ana_rows, ben_rows):
        game, rows = store.load_one(self.games[-1].id), {self.ana: ana_rows, self.ben: ben_rows}
        for number in (1, 2):
            maker_id = game.seats[game.rounds[-1].maker].person.id
            maker, breaker = sorted(rows, key=lambda player: player.id != maker_id)
            self.club.send(game, maker, engine.SetCode(number, "ROGY"))
            game = self.club.solve(game, breaker, rows[breaker])
        return self

    def rematch(self):
        for player in (self.ana, self.ben):
            offered = self.club.send(self.games[-1], player, engine.Rematch())
        game = store.load_one(offered.rematch)
        for player in (self.ana, self.ben):
            self.club.send(game, player, engine.Ready(1))
        self.games.append(game)
        return self

    def state(self, index):
        return engine.view(store.load_one(self.games[index].id), engine.SPECTATOR, self.club.now)

    def scores(self):
        """Ana's wins and Ben's, up to and including each game."""
        games = [store.load_one(game.id) for game in self.games]
        return [[series_wins(game, seat) for seat in (0, 1)] for game in games]


@pytest.fixture
def series(club):
    return Series(club)


def test_a_drawn_rematch_is_a_win_for_nobody(series):
    series.play(3, 2).rematch().play(2, 2)
    score = series_of(series.games[0])["score"]
    assert {s["player"]: s["wins"] for s in score} == {series.ana.id: 0, series.ben.id: 1}
    assert series.rematch().scores() == [[0, 1], [0, 1], [0, 1]]
    assert [winners_of(series.state(n)) for n in (0, 1)] == [[1], []]


def test_a_game_voided_later_leaves_the_score_of_every_rematch(series, club):
    series.play(3, 2).rematch().play(3, 2).rematch().play(2, 2).rematch()
    assert series.scores() == [[0, 1], [0, 2], [0, 2], [0, 2]]
    ratings.void(series.games[0].id, club.now)
    assert series.scores() == [[0, 0], [0, 1], [0, 1], [0, 1]]
    ratings.void(series.games[2].id, club.now)
    assert series.scores() == [[0, 0], [0, 1], [0, 1], [0, 1]]


def test_stored_series_are_counted_again(series):
    series.play(3, 2).rematch().play(2, 2).rematch().play(2, 3).rematch().play(2, 3).rematch()
    for game, (ana, ben) in zip(series.games[2:], [(1, 2), (2, 2), (3, 2)], strict=True):
        counting_draws = {series.ana.id: ana, series.ben.id: ben}
        models.Game.objects.filter(id=game.id).update(invited=counting_draws)
    models.Game.objects.filter(id=series.games[3].id).update(voided=True)
    recount_series(apps, None)
    stored = [models.Game.objects.get(id=game.id).invited for game in series.games[1:]]
    assert [(w[series.ana.id], w[series.ben.id]) for w in stored] == [
        (0, 1),
        (0, 1),
        (1, 1),
        (1, 1),
    ]
