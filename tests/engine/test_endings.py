"""With `tiebreak`, a game ends once it is decided, and level players are parted."""

from dataclasses import replace
from random import Random

import pytest

from games import engine as e
from games.engine import rounds
from games.engine.downtime import give_back
from games.engine.judging import awaits_judging, boards_to_judge
from games.engine.modes import MODES
from tests.support.tables import ANN, BOB, CAT, PEOPLE, Table

RIVALRIES = [name for name, mode in MODES.items() if not mode.solo]


def match(mode, *others, **options):
    return Table(mode, *(others or [BOB]), **{"tiebreak": True} | options)


def begin(table):
    """Take the game to the first guess of its next round."""
    if not table.game.mode.makers:
        return table.start_race()
    for board in table.round.boards:
        code = "ROGYB"[: table.game.options.rules.pegs]
        table.do(PEOPLE[board.maker], e.SetCode(len(table.game.rounds), code))
    return table


def play(table, *finishes, seconds=1, answering=0):
    """Play a round. Each finish is a person and their number of guesses, where 0 is a failure."""
    begin(table)
    for person, count in finishes:
        table.wait(seconds)
        rules = table.game.options.rules
        code = table.code_of(person)
        wrong = next(c for c in ("R" * rules.pegs, "O" * rules.pegs) if c != code)
        for guess in [wrong] * (count - 1) + [code] if count else [wrong] * rules.rows:
            table.guess(person, guess)
            if table.round.waiting:
                table.wait(answering)
                table.answer()
    return table


def result(table):
    state = table.view()
    return state["winners"], state["decided_by"], state["standings"]


def needs(table):
    return [(need["seat"], need["goal"], need["within"]) for need in table.view()["needs"]]


def level_duel(**options):
    table = play(match("duel", **options), (BOB, 3), seconds=20)
    return play(table, (ANN, 3), seconds=50)


@pytest.mark.parametrize(("tiebreak", "winners"), [(True, [0]), (False, None)])
def test_a_swap_ends_at_two_rounds_to_none(tiebreak, winners):
    table = match("swap", tiebreak=tiebreak)
    for _ in range(2):
        play(table, (ANN, 2), (BOB, 3))
    assert table.view()["winners"] == winners
    assert len(table.game.rounds) == (2 if tiebreak else 3)


def test_a_leader_who_can_be_equalled_plays_on():
    table = play(play(match("swap"), (ANN, 2), (BOB, 3)), (ANN, 2), (BOB, 2))
    assert (table.game.status, table.view()["match_point"]) == ("playing", [0])


def test_a_race_ends_in_its_pause_when_the_last_challenger_leaves():
    table = match("race", BOB, CAT, seats=3, rounds=4)
    for first, second in [(ANN, BOB), (BOB, ANN), (ANN, BOB)]:
        play(table, (first, 1), (second, 2), (CAT, 3))
    table.do(BOB, e.Resign())
    assert result(table) == ([0], "points", [0, 2, 1])


def test_fewer_guesses_part_level_players_and_a_miss_counts_one_more_than_the_board_has():
    table = match("swap", rounds=2, rows=4)
    play(play(table, (ANN, 0), (BOB, 4)), (ANN, 1), (BOB, 3))
    assert result(table) == ([0], "rows", [0, 1])
    assert table.view()["decision"] == {
        "figures": [6, 7],
        "guess": {"round": 2, "seat": 0, "row": 1},
    }


def test_less_loss_over_all_rounds_comes_next():
    table = level_duel()
    assert (table.round.phase, table.view()["decided_by"]) == ("judging", None)
    table.judge([0, 0.25, 0], [0, 0.250001, 0])
    assert result(table) == ([0], "loss", [0, 1])
    assert table.view()["decision"]["guess"] == {"round": 1, "seat": 1, "row": 2}


def test_losses_that_a_tie_break_brings_change_no_round():
    table = play(match("swap", rounds=1), (ANN, 2), (BOB, 2))
    table.judge([0.5, 0], [0, 0])
    assert (table.points(), result(table)) == ([0, 0], ([1], "loss", [1, 0]))


@pytest.mark.parametrize("judged", [True, False])
def test_time_decides_if_losses_are_equal_or_judging_fails(judged):
    table = level_duel()
    table.judge([0, 0.25, 0], [0, 0.2500001, 0]) if judged else table.wait(rounds.JUDGING_TIME)
    assert result(table) == ([1], "time", [1, 0])
    assert table.view()["decision"]["figures"] == [20, 50]


def test_a_board_without_proven_reviews_is_not_judged():
    assert result(level_duel(pegs=5, colours=8)) == ([1], "time", [1, 0])


def test_a_chase_is_not_judged_and_its_waits_for_keys_take_none_of_the_breakers_time():
    table = play(match("chase"), (BOB, 3), seconds=5, answering=20)
    play(table, (ANN, 3), seconds=6)
    assert result(table) == ([1], "time", [1, 0])
    assert table.view()["decision"]["figures"] == [5, 6]


def test_an_outage_takes_none_of_the_breakers_time():
    table = begin(match("duel", pegs=5, colours=8))
    table.wait(305)
    table.game = give_back(table.game, 300)
    table.guess(BOB, table.code_of(BOB))
    play(table, (ANN, 1), seconds=6)
    assert result(table) == ([1], "time", [1, 0])
    assert table.view()["decision"]["figures"] == [5, 6]


def test_time_decides_no_slow_game_and_no_game_with_a_bot():
    slow, with_bot = level_duel(pace="slow"), level_duel()
    seat = with_bot.game.seats[1]
    with_bot.game = with_bot.game.with_seat(1, replace(seat, person=replace(BOB, bot="easy")))
    for table in (slow, with_bot):
        table.judge([0, 0, 0], [0, 0, 0])
        assert result(table)[:2] == ([0, 1], None)


def test_it_is_a_draw_if_nobody_solved_anything():
    table = play(play(match("duel", rows=2), (BOB, 0), seconds=5), (ANN, 0))
    assert result(table)[:2] == ([0, 1], None)


def test_the_ranking_moves_its_measure_to_the_front():
    fastest = play(match("race", rounds=2, ranking="fastest"), (ANN, 5), (BOB, 1), seconds=9)
    assert result(play(fastest, (BOB, 1), (ANN, 5))) == ([0], "time", [0, 1])
    skill = match("swap", rounds=2, ranking="skill")
    play(skill, (ANN, 3), (BOB, 1)).judge([0, 0, 0], [0.5])
    play(skill, (ANN, 3), (BOB, 1)).judge([0.25, 0, 0], [0])
    assert result(skill) == ([0], "loss", [0, 1])


def test_failing_quickly_wins_no_tie_break_on_time():
    table = match("race", rounds=2, ranking="fastest", rows=2)
    play(table, (BOB, 0), (ANN, 1), seconds=30)
    assert result(play(table, (BOB, 1), (ANN, 1)))[0] == [1]
    assert table.view()["decision"]["figures"] == [61, 62]


def test_nothing_decides_a_game_that_somebody_left_or_a_solo_game():
    left, solo = match("duel"), Table("solo", tiebreak=True)
    left.do(BOB, e.Resign())
    solo.solve(ANN)
    assert result(left)[:2] == result(solo)[:2] == ([0], None)
    assert not solo.game.options.tiebreak


def test_a_duels_last_round_says_what_it_needs_as_the_guesses_go():
    table = match("duel")
    assert (table.view()["match_point"], needs(begin(table))) == ([], [])
    table.solve(BOB, 4)
    assert (table.view()["match_point"], needs(begin(table))) == ([0, 1], [(0, "win", 3)])
    table.miss(ANN, 3)
    assert needs(table) == [(0, "tiebreak", 4)]
    table.miss(ANN)
    assert needs(table) == []
    table.solve(ANN, 2)
    assert table.view()["decision"] == {
        "figures": [6, 4],
        "guess": {"round": 2, "seat": 0, "row": 4},
    }


def test_a_swap_says_what_it_needs_once_the_rival_has_finished():
    table = play(match("swap"), (BOB, 4))
    assert needs(table) == [(0, "round", 3)]
    table.solve(ANN, 5)
    play(table, (BOB, 3))
    table.miss(ANN, 2)
    assert (table.view()["match_point"], needs(table)) == ([1], [(0, "survive", 3)])


def test_racers_are_told_what_takes_the_lead():
    table = play(match("race", BOB, CAT, seats=3), (BOB, 4))
    assert needs(table) == [(0, "lead", 3), (2, "lead", 3)]


def play_out(mode, seed):
    """Play a game whose every round is fixed by the seed, however many of them are played."""
    rng = Random(seed)
    people = PEOPLE[: rng.randint(2, min(4, MODES[mode].most_seats))]
    ranking = rng.choice(["fewest", "skill"]) if MODES[mode].may_be_judged else "fewest"
    options = {"rounds": rng.choice([2, 4, 6]), "rows": 3, "role": "random", "ranking": ranking}
    table = match(mode, *people[1:], seats=len(people), seed=seed, **options)
    counts = {person: rng.choice([[1, 1, 2], [0, 1, 2, 3], [0, 0, 3]]) for person in people}
    while not table.game.ended:
        breakers = [PEOPLE[b.seat] for b in table.round.boards] if MODES[mode].makers else people
        play(table, *((person, rng.choice(counts[person])) for person in breakers))
        if awaits_judging(table.game):
            judged = boards_to_judge(table.game).values()
            table.judge(*([rng.choice([0, 0.25]) for b in own for _ in b.rows] for own in judged))
    return table.game


@pytest.mark.slow
@pytest.mark.parametrize("mode", RIVALRIES)
def test_an_early_ending_never_changes_who_would_have_won(mode, monkeypatch):
    games = [play_out(mode, seed) for seed in range(60)]
    early = {seed: g for seed, g in enumerate(games) if len(g.rounds) < g.options.rounds}
    assert len(early) >= 5
    monkeypatch.setattr(rounds, "is_complete", lambda game: len(game.rounds) == game.options.rounds)
    for seed, game in early.items():
        whole = play_out(mode, seed)
        assert len(whole.rounds) == game.options.rounds
        assert all(a.boards == b.boards for a, b in zip(whole.rounds, game.rounds, strict=False))
        assert whole.winners == game.winners
