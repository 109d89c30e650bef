"""A league's results and its table."""

from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from games import engine as e
from games.engine import invitations
from games.engine.leagues import (
    LONGEST_WAIT,
    Result,
    Side,
    Standing,
    level_groups,
    match_options,
    ranked,
    result_at_the_end,
    result_of,
)
from games.engine.timers import SLOW_TIME
from tests.support.tables import ANN, BOB, START, Table, every_position, refusal_of

PLAYERS = list("abcdef")
LATE = START + LONGEST_WAIT + 1


@st.composite
def seasons(draw):
    pairs = draw(st.lists(st.sampled_from(list(combinations(PLAYERS, 2))), unique=True))
    figures = st.sampled_from([(0, 0), (4, 1), (8, 2), (9, 2)])
    outcomes = st.sampled_from(["challenger", "rival", "draw"])
    return [(*pair, draw(outcomes), *draw(figures), *draw(figures)) for pair in pairs]


def table(players, results):
    """Each result is the challenger, the rival, the outcome, and each one's rows and boards."""
    lines = {player: Standing(player) for player in players}
    for challenger, rival, outcome, *figures in results:
        counts = [outcome == each for each in ("challenger", "draw", "rival")]
        lines[challenger].add(*counts, *figures[:2])
        lines[rival].add(*counts[::-1], *figures[2:])
    groups = [set(group) for group in level_groups(lines.values())]
    level = [each[:3] for each in results if any(set(each[:2]) <= group for group in groups)]
    return ranked(list(lines.values()), level)


def points_of(player, results):
    worth = {"challenger": (2, 0), "rival": (0, 2), "draw": (1, 1)}
    return sum(worth[each[2]][each.index(player)] for each in results if player in each[:2])


def merit_of(player, results):
    """Work out the three measures the slow way, lowest best."""
    level = {each for each in PLAYERS if points_of(each, results) == points_of(player, results)}
    among = points_of(player, [each for each in results if set(each[:2]) <= level])
    own = [each[3:5] if each[0] == player else each[5:] for each in results if player in each[:2]]
    boards = sum(count for _, count in own)
    average = Fraction(sum(rows for rows, _ in own), boards) if boards else 99
    return -points_of(player, results), -among, average


@hypothesis_settings(max_examples=50)
@given(seasons())
def test_a_table_adds_up_and_follows_the_three_measures(results):
    lines, merits = table(PLAYERS, results), [merit_of(each, results) for each in PLAYERS]
    assert sum(line.points for line in lines) == sum(line.played for line in lines)
    assert sum(line.played for line in lines) == 2 * len(results)
    assert [line.place for line in lines] == sorted(line.place for line in lines)
    for line in lines:
        own = merit_of(line.player, results)
        assert (line.points, line.place) == (-own[0], 1 + sum(other < own for other in merits))
    assert table(PLAYERS, results[::-1]) == lines


def test_the_match_between_level_players_counts_before_their_rows():
    results = [("a", "b", "rival", 3, 1, 9, 1), ("a", "c", "challenger", 3, 1, 9, 1)]
    assert [line.player for line in table("abc", results)] == ["b", "a", "c"]


def match(mode="swap", *, accepted=True, **options):
    pace = match_options(mode).pace
    played = Table(mode, pace=pace, tiebreak=True, **options)
    played.game = invitations.invite(played.game, BOB)
    if accepted:
        played.do(BOB, e.Join())
    return played


def hide_codes(played):
    for person in (ANN, BOB):
        played.do(person, e.SetCode(len(played.game.rounds), "ROGY"))


def play_round(played, ann, bob):
    hide_codes(played)
    played.solve(ANN, ann)
    played.solve(BOB, bob)


def test_a_finished_game_gives_its_score_and_its_rows():
    played = match()
    play_round(played, 5, 3)
    play_round(played, 4, 2)
    assert result_of(played.game) == Result("rival", "played", Side(0, 9, 2), Side(2, 5, 2))


def test_resigning_loses_and_costs_an_unsolved_board():
    played = match()
    hide_codes(played)
    played.do(ANN, e.Resign())
    assert result_of(played.game) == Result("rival", "resigned", Side(0, 13, 1), Side())


def test_declining_loses_but_withdrawing_gives_no_result():
    assert result_of(match(accepted=False).do(BOB, e.Decline())) == Result("challenger", "declined")
    assert result_of(match(accepted=False).do(ANN, e.Resign())) is None


def test_an_unanswered_invitation_goes_against_the_rival_after_three_days():
    game = match(accepted=False).game
    assert result_at_the_end(game, START, LATE - 1) is None
    assert result_at_the_end(game, START, LATE) == Result("challenger", "kept_waiting")


@pytest.mark.parametrize(("mode", "outcome"), [("swap", "challenger"), ("race", None)])
def test_a_lapsed_invitation_counts_only_if_it_stood_for_three_days(mode, outcome):
    played = match(mode, accepted=False)
    played.wait(played.game.expires_at - START)
    result = result_at_the_end(played.game, START, START + 2 * SLOW_TIME)
    assert (result_of(played.game), result and result.outcome) == (None, outcome)


def test_keeping_the_other_waiting_outweighs_a_lead():
    played = match()
    play_round(played, 2, 5)
    # Nobody alone holds the match up while both have a code to hide.
    assert result_at_the_end(played.game, START, LATE)[:2] == ("challenger", "finished_rounds")
    played.do(BOB, e.SetCode(2, "ROGY"))
    assert result_at_the_end(played.game, START, LATE - 1)[:2] == ("challenger", "finished_rounds")
    assert result_at_the_end(played.game, START, LATE)[:2] == ("rival", "kept_waiting")


def test_only_finished_rounds_decide():
    played = match()
    assert result_at_the_end(played.game, START, LATE) is None
    play_round(played, 4, 4)
    hide_codes(played)
    played.solve(ANN)
    level = Side(0, 4, 1)
    assert result_at_the_end(played.game, START, START) == ("draw", "finished_rounds", level, level)


@pytest.mark.slow
def test_any_game_of_two_has_a_sound_result():
    for game, now in every_position():
        if game.status == "finished" and len(game.seats) == 2:
            sole = game.winners[0] if len(game.winners) == 1 else None
            assert result_of(game).outcome == {0: "challenger", 1: "rival", None: "draw"}[sole]
        elif game.status == "playing" and len(game.seats) == 2:
            result = result_at_the_end(game, now, now)
            assert (result is not None) == any(played.phase == "over" for played in game.rounds)


@pytest.mark.parametrize(
    ("mode", "pace"), [("swap", "slow"), ("duel", "slow"), ("race", "live"), ("chase", "live")]
)
def test_matches_have_a_tiebreak_and_are_slow_where_they_can_be(mode, pace):
    options = match_options(mode, pegs=3)
    assert (options.pace, options.tiebreak, options.listed) == (pace, True, False)
    assert options.rules.pegs == 3


@pytest.mark.parametrize(
    "asked", [{"mode": "solo"}, {"rated": True}, {"seats": 3}, {"tiebreak": False}, {"lobby": True}]
)
def test_options_that_do_not_suit_a_league_are_refused(asked):
    assert refusal_of(lambda: match_options(**{"mode": "race", **asked})) == "bad_request"
