"""Calling the code: who may, what it earns, and that it gives nothing away."""

from dataclasses import replace
from random import Random

import pytest

from games import engine as e
from games.engine.calls import make_call, results, verdict
from games.engine.modes import MODES
from games.engine.visibility import draft_reader, spectators_see_draft
from tests.engine.test_secrecy import may_see, scrambled
from tests.support.parties import every_party_board
from tests.support.tables import ANN, BOB, Table, every_position


def call(game, code, player="dara", number=1, seat=1):
    try:
        return make_call(game, player, player.title(), number, seat, code)
    except e.Refusal as refusal:
        return refusal.code


def duel(misses=1, **options):
    table = Table("duel", BOB, **options)
    table.do(ANN, e.SetCode(1, "GPOB"))
    table.miss(BOB, misses)
    return table


@pytest.mark.parametrize(
    ("wish", "refusal"),
    [
        ({"player": ANN.id}, "forbidden"),
        ({"player": BOB.id}, "forbidden"),
        ({"seat": 0}, "bad_request"),
        ({"seat": -1}, "bad_request"),
        ({"number": 0}, "bad_request"),
        ({"number": 2}, "wrong_phase"),
        ({"code": "GPO"}, "bad_code"),
    ],
)
def test_a_bad_call_is_refused(wish, refusal):
    assert call(duel().game, **{"code": "GPOB", **wish}) == refusal


def test_a_board_takes_calls_from_its_first_guess_until_it_closes():
    table = duel(misses=0)
    assert call(table.game, "GPOB") == "wrong_phase"
    table.miss(BOB)
    assert call(table.game, "green p 2 b")[2:] == (1, 1, "GPOB", 1)
    table.solve(BOB)
    assert call(table.game, "GPOB") == "wrong_phase"


def test_a_right_call_earns_a_point_for_each_later_miss():
    table = duel()
    calls = [call(table.game, "RRRR", "wrong"), call(table.game, "GPOB", "early")]
    table.miss(BOB, 2)
    calls += [call(table.game, "GPOB", "copier"), calls[1]._replace(player=ANN.id)]
    table.solve(BOB)
    found = results(table.game, calls)
    points = [(caller["player"], caller["points"]) for caller in found.table]
    assert points == [("early", 2), ("wrong", 0), ("copier", 0)]
    assert found.rounds == [{"round": 1, "callers": 3, "right": 2, "best": found.table[0]}]


def test_a_code_that_is_never_broken_still_pays():
    table = duel(rows=4)
    early = call(table.game, "GPOB")
    table.miss(BOB, 3)
    assert verdict(table.game, early) == (True, 3)


@pytest.mark.slow
def test_in_no_mode_does_a_call_tell_anything_before_its_round_is_over():
    rng, accepted = Random(0), set()
    for game, now in [*every_position(), *every_party_board()]:
        if not game.rounds or game.rounds[-1].phase == "over":
            continue
        other, number = scrambled(game, e.SPECTATOR, now, rng), len(game.rounds)
        for board in game.rounds[-1].boards:
            code = board.secret or e.draw_code(game.options.rules, rng)
            made = call(game, code, number=number, seat=board.seat)
            assert made == call(other, code, number=number, seat=board.seat)
            if isinstance(made, str):
                continue
            accepted.add(game.options.mode)
            assert game.shared is game.party is None
            assert may_see(game, e.SPECTATOR, now, board) == (False, "guesses")
            assert verdict(game, made) is None
            assert results(game, [made]) == ([], [])
    assert accepted == {"solo", "duel", "swap"}


@pytest.mark.slow
def test_in_no_mode_do_spectators_see_a_draft_that_they_should_not():
    shown = set()
    for game, now in [*every_position(), *every_party_board()]:
        for seat in range(len(game.seats)):
            if not spectators_see_draft(game, seat):
                continue
            shown.add(game.options.mode)
            played = game.rounds[-1]
            assert all(board.secret for board in played.boards), "a code is being set"
            assert may_see(game, e.SPECTATOR, now, played.board_of(seat))[1] == "guesses"
            # Every player has the draft already, so a second browser adds nothing.
            assert {seat, draft_reader(game, seat)} == set(range(len(game.seats)))
    assert shown == {name for name, mode in MODES.items() if mode.makers}


def test_a_daily_code_cannot_be_called():
    table = Table("solo")
    table.miss(ANN)
    daily = replace(table.game, shared=e.state.Shared("today", "daily", 0))
    assert call(table.game, "GPOB", seat=0).after == 1
    assert call(daily, "GPOB", seat=0) == "forbidden"
