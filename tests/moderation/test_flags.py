"""Simulated players, through the engine, the solver's review and the database."""

from itertools import islice, product
from random import Random

import pytest

from games import engine, models, solver
from games.engine import suspicion
from games.management.demo import suspects
from games.management.demo.acting import reasoning
from games.management.demo.filling import store_games
from games.moderation.actions import flags
from games.moderation.queries.cases import recent_boards
from games.workers.tasks import work_out
from tests.support.jobs import review
from tests.support.staff import act, text_of, url_of


def play(games, count):
    played = list(islice(games, count))
    store_games(played, Random(1))
    for game in played:
        review(game)
    return played


def test_one_who_knows_the_secret_is_flagged_with_evidence_and_not_punished(club, boss):
    career = suspects.career(suspects.knowing(blinds=1), 20, club.now - 9000, Random(1))
    games = play(career, 8)
    flag = models.Flag.objects.get()
    assert (flag.kind, flag.player.banned) == ("luck", False)
    page = text_of(boss.get(url_of(flag)))
    assert "at most 1 in" in page
    assert games[0].id in page

    # Once staff have judged those games, only new ones can raise it again.
    act(boss, flag, "dismiss")
    flags.screen(games[-1], work_out(games[-1]))
    assert models.Flag.objects.count() == 1
    play((game for game in career if game.created_at > club.now), 8)
    assert models.Flag.objects.filter(status="open").count() == 1


@pytest.mark.slow
def test_one_who_copies_a_solver_is_flagged_if_quick(club, boss):
    career = suspects.career(suspects.copying, 8, 0, Random(1))
    play(career, suspicion.SOLVER_BOARDS - 1)
    assert not models.Flag.objects.exists()
    play(career, 1)
    flag = models.Flag.objects.get()
    assert flag.kind == "solver"
    assert "lost 0.00 a board" in text_of(boss.get(url_of(flag)))
    slowly = [{**board, "thinking": [45.0]} for board in flag.evidence["boards"]]
    assert not suspicion.recent_form(slowly).suspect


@pytest.mark.slow
def test_a_quick_honest_player_is_not_flagged(club):
    play(suspects.career(reasoning(slips=0), 5, 0, Random(1)), suspicion.SOLVER_BOARDS)
    form = suspicion.recent_form(recent_boards(models.Player.objects.get().id))
    assert len(form.boards) == suspicion.SOLVER_BOARDS
    assert not models.Flag.objects.exists()


@pytest.mark.parametrize("slips", [0, 0.7])
def test_the_bet_is_fair_whatever_the_strategy(slips):
    """Over every secret, the purse ends on average exactly where it began."""
    options, method = engine.choose_options("solo", pegs=3, colours=3, rows=4), reasoning(slips)
    ada, purses = engine.Person("ada", "Ada"), []
    for secret in map("".join, product("ROY", repeat=3)):
        rng = Random(5)
        game = engine.new_game("g", options, ada, 0, Random(), secret=secret)
        while not game.ended:
            rows = game.rounds[0].boards[0].rows
            guess = engine.Guess(1, len(rows) + 1, method(options.rules, None, rows, rng))
            game = engine.apply(game, ada, guess, 1, rng)
        (board,) = suspicion.measure(game, work_out(game))["ada"]
        purses.append(10 ** board["winnings"])
    assert sum(purses) / 27 == pytest.approx(1, abs=1e-3)


def test_guessing_a_friends_code_counts_for_less_than_a_drawn_one(club):
    ada, bo = club.guest(), club.guest()
    duel, race = club.duel({ada: 1, bo: 1}), club.race({ada: 1, bo: 1})
    chosen, drawn = (suspicion.measure(g, work_out(g))[ada.id][0] for g in (duel, race))
    assert 10 ** chosen["winnings"] == pytest.approx(0.75 + 36 / 4, rel=1e-3)
    assert 10 ** drawn["winnings"] == pytest.approx(0.75 + 1296 / 4, rel=1e-3)


def test_the_stated_par_is_the_solvers():
    assert solver.par(suspicion.CLASSIC) == pytest.approx(suspicion.CLASSIC_PAR)
