from itertools import pairwise, permutations

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from games import engine, models, store
from games.engine.refusals import Unavailable
from games.play.actions import commands
from games.records.actions import ratings
from tests.support.games import wrong_code
from tests.support.threads import at_once

DAY = 24 * 60 * 60


@pytest.fixture
def pair(club):
    return club.account("Ada"), club.account("Ben")


def standing(player, mode="race"):
    rating = player.ratings.get(mode=mode)
    return round(rating.rating), rating.games


def ratings_in(club, game):
    answer = club.browser().get(f"/api/v1/games/{game.id}/ratings").json()["ratings"]
    return [(seat["rating"], seat["provisional"], seat["change"]) for seat in answer]


def test_races_and_duels_are_rated_apart(club, pair):
    ada, ben = pair
    race = club.race({ada: 2, ben: 3}, rated=True)
    club.duel({ada: 3, ben: 1}, rated=True)
    assert (standing(ada), standing(ben)) == ((1662, 1), (1338, 1))
    assert (standing(ada, "duel"), standing(ben, "duel")) == ((1338, 1), (1662, 1))
    assert ratings_in(club, race) == [(1662, True, 162), (1338, True, -162)]


def test_a_shared_win_and_a_race_nobody_solved_are_draws(club, pair):
    ada, ben = pair
    club.duel({ada: 2, ben: 2}, rated=True)
    club.race({ada: 0, ben: 0}, rated=True)
    assert {standing(player, mode) for player in pair for mode in ("race", "duel")} == {(1500, 1)}


def test_later_changes_to_a_finished_game_do_not_rate_it_again(club, pair):
    ada, ben = pair
    game = club.race({ada: 1, ben: 1}, rated=True)
    club.send(game, ben, engine.Guess(1, 1, game.rounds[0].secret))
    assert club.send(game, ada, engine.Rematch()).version > game.version
    assert (standing(ada), models.RatingChange.objects.count()) == ((1662, 1), 2)


def test_a_game_that_the_clock_ends_is_rated(club, pair):
    ada, ben = pair
    game = club.table("race", ada, ben, rated=True)
    club.solve(game, ben, 1)
    assert ratings_in(club, game) == [(1500, True, None)] * 2
    club.now += 400
    assert ratings_in(club, game) == [(1338, True, -162), (1662, True, 162)]


def test_leaving_before_acting_costs_nothing_and_afterwards_loses(club, pair):
    ada, ben = pair
    assert club.send(club.table("race", *pair, rated=True), ada, engine.Resign()).ended
    assert not models.Rating.objects.exists()
    game = club.table("race", *pair, rated=True)
    club.guess(game, ada, wrong_code(game.rounds[0].secret))
    club.send(game, ada, engine.Resign())
    assert (standing(ada), standing(ben)) == ((1338, 1), (1662, 1))


def test_two_games_that_end_in_one_commit_are_rated_one_after_the_other(club, pair):
    ada, ben = pair
    games = [club.table("race", ada, ben, rated=True) for _ in range(2)]
    for game in games:
        club.solve(game, ada, 1)
    moves = [commands.Move(g.id, ben.person, engine.Guess(1, 1, g.rounds[0].secret)) for g in games]
    commands.perform_all(moves, club.now)
    first, second = ada.rating_changes.order_by("id")
    assert second.before == first.after < second.after
    assert standing(ada) == (round(second.after), 2)


def test_the_game_does_not_end_unless_its_ratings_are_stored(club, pair):
    ada, ben = pair
    game = club.solve(club.table("race", ada, ben, rated=True), ada, 1)

    def fail_at_the_ratings(execute, sql, *rest):
        if sql.startswith('INSERT INTO "games_ratingchange"'):
            raise OperationalError("The disk is full.")
        return execute(sql, *rest)

    with connection.execute_wrapper(fail_at_the_ratings), pytest.raises(Unavailable):
        club.solve(game, ben, 1)
    assert store.load_one(game.id).status == "playing"
    assert not models.Rating.objects.exists()


def test_an_unrated_game_never_touches_the_ratings(club, pair):
    with CaptureQueriesContext(connection) as queries:
        game = club.race(dict.fromkeys(pair, 1))
    assert game.status == "finished"
    assert not [query for query in queries if "games_rating" in query["sql"]]
    assert ratings_in(club, game) == []


def test_time_away_makes_the_next_game_count_for_more(club, pair):
    ada, ben = pair
    club.race({ada: 1, ben: 2}, rated=True)
    club.now += 300 * DAY
    club.race({ada: 1, ben: 2}, rated=True)
    first, second = ada.rating_changes.order_by("id")
    assert second.deviation_before > first.deviation_after + 15


def test_voiding_takes_back_one_game_once(club, pair):
    ada, ben = pair
    voided, kept = (club.race({ada: 1, ben: 2}, rated=True) for _ in range(2))
    later = ada.rating_changes.get(game=kept.id)
    assert ratings.void(voided.id, club.now)
    assert not ratings.void(voided.id, club.now)
    assert standing(ada) == (round(1500 + later.after - later.before), 1)
    assert [change for *_, change in ratings_in(club, voided)] == [None, None]


@pytest.mark.django_db(transaction=True)
def test_games_that_end_at_once_lose_no_change(club, pair):
    players, moves = [*pair, club.account("Cy")], []
    for winner, loser in permutations(players, 2):
        game = club.solve(club.table("race", winner, loser, rated=True), winner, 1)
        moves += [
            commands.Move(game.id, loser.person, engine.Guess(1, 1, game.rounds[0].secret))
        ] * 2
    at_once(lambda move: commands.perform(move, club.now), moves)
    for player in players:
        changes = list(player.rating_changes.order_by("id"))
        assert all(earlier.after == later.before for earlier, later in pairwise(changes))
        assert standing(player) == (round(changes[-1].after), 4)
