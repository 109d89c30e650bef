"""What holds in any chase, checked over random ones."""

from itertools import permutations, product
from random import Random

import pytest

from games import engine as e
from games.engine import inbox, timers
from games.engine.fitting import only_one_fits
from games.engine.rows_added import rows_added
from games.engine.soundness import flaw_in
from games.engine.state import Row
from games.live import diffs
from tests.support.tables import BOB, Table, every_position


def fitting(rules, rows):
    letters, pegs = rules.letters, rules.pegs
    codes = product(letters, repeat=pegs) if rules.repeats else permutations(letters, pegs)
    return [
        code
        for code in map("".join, codes)
        if all(e.score(code, row.code) == (row.exact, row.misplaced) for row in rows)
    ]


def random_chase(seed):
    """Yield the table after each step of a chase whose maker moves, stays or says nothing."""
    rng = Random(seed)
    board = {"pegs": 3, "colours": 4, "rows": 5, "repeats": seed % 3 > 0}
    table = Table("chase", BOB, seed=seed, clock=rng.choice([None, 60]), **board)
    if not table.game.rounds:
        table.ready()
    rules = table.game.options.rules
    while not table.game.ended:
        (current,) = table.round.boards
        codes = fitting(rules, current.rows)
        if rng.random() < 0.02:
            table.do(rng.choice(table.game.seats).person, e.Resign())
        elif rng.random() < 0.2:
            table.wait(rng.choice([3, 30]))
        elif table.round.phase == "setting":
            table.set_code(rng.choice(codes))
        elif current.pending:
            table.answer(rng.choice([None, rng.choice(codes)]))
        else:
            guess = rng.choice([rng.choice(codes), e.draw_code(rules, rng)])
            table.guess(table.game.seats[current.seat].person, guess)
        yield table


@pytest.mark.slow
def test_every_key_is_true_of_the_final_code():
    games = [table.game for seed in range(60) for table in random_chase(seed)]
    games += [game for game, _ in every_position() if game.mode.code_moves]
    moved = 0
    for game in games:
        assert flaw_in(game) is None
        for board in (board for played in game.rounds for board in played.boards):
            assert not (board.pending and board.status != "open")
            for row in board.rows:
                assert e.score(board.secret, row.code) == (row.exact, row.misplaced)
                assert e.score(row.held, row.code) == (row.exact, row.misplaced)
                moved += row.held != board.secret
    assert moved > 100


def all_that_others_get(before, after, now):
    breaker = before.seats[before.rounds[-1].boards[0].seat].person
    viewers = e.SPECTATOR, e.Viewer(breaker.id)
    views = [(e.view(before, viewer, now), e.view(after, viewer, now)) for viewer in viewers]
    changes = [diffs.between(*pair) for pair in views]
    is_relayed_as_rows = rows_added(before, after) is not None
    return views, changes, is_relayed_as_rows, inbox.tasks(after), timers.wakes_at(after)


def test_nothing_sent_to_a_breaker_or_a_spectator_differs_between_moving_and_staying():
    compared = 0
    for table in (table for seed in range(30) for table in random_chase(seed)):
        game, board = table.game, table.round.waiting
        # The last row ends the round, which shows the trail to everybody.
        if board is None or len(board.rows) + 1 == game.options.rules.rows:
            continue
        guess, maker = board.pending.code, game.seats[board.maker].person
        would_be = Row(guess, *e.score(board.secret, guess), 0)
        outcomes = []
        for code in {board.secret, *fitting(game.options.rules, [*board.rows, would_be])[:3]}:
            answer = e.Answer(len(game.rounds), len(board.rows) + 1, code)
            after = e.apply(game, maker, answer, table.now, Random(0))
            outcomes.append(all_that_others_get(game, after, table.now))
        assert all(outcome == outcomes[0] for outcome in outcomes)
        compared += len(outcomes) - 1
    assert compared > 100


@pytest.mark.parametrize(
    "rules", [e.Rules(), e.Rules(2, 2), e.Rules(6, 3), e.Rules(4, 6, repeats=False)]
)
def test_the_search_for_a_second_code_agrees_with_trying_every_code(rules):
    rng = Random(0)
    for _ in range(8):
        secret, rows = e.draw_code(rules, rng), []
        while len(fitting(rules, rows)) > 1:
            assert not only_one_fits(rules, rows)
            guess = e.draw_code(rules, rng)
            rows.append(Row(guess, *e.score(secret, guess), 0))
        assert only_one_fits(rules, rows)
