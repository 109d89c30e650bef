"""What holds for any sequence of commands, in every mode."""

from copy import deepcopy
from dataclasses import replace
from random import Random

from games import engine as e
from games.engine import timers
from tests.support.tables import PEOPLE, random_command, random_course, random_table

SEEDS = range(240)


def every_position():
    for seed in SEEDS:
        table = random_table(seed)
        for game in random_course(table):
            yield game, table.now


def test_the_random_games_reach_every_kind_of_ending():
    games = [game for game, _ in every_position()]
    assert {game.end_reason for game in games} >= {
        "completed",
        "resigned",
        "claimed",
        "idle",
        "left",
    }
    statuses = {board.status for game in games for r in game.rounds for board in r.boards}
    assert statuses == {"open", "solved", "failed", "timed_out", "resigned", "cancelled"}


def test_a_refusal_changes_nothing_and_a_change_moves_the_version():
    rng, refused = Random(0), 0
    for game, now in every_position():
        copy = deepcopy(game)
        try:
            after = e.apply(game, *random_command(game, rng), now, rng)
        except e.Refusal:
            refused += 1
        else:
            assert after is game or after.version == game.version + 1
        assert game == copy
    assert refused > 500


def test_a_position_is_always_sound():
    for game, _ in every_position():
        assert (game.winners is not None) == (game.status == "finished")
        assert (game.ended_at is not None) == (game.end_reason is not None) == game.ended
        assert set(game.winners or ()) <= set(game.remaining)
        assert len(game.seats) <= game.options.seats
        assert len(game.rounds) <= game.options.rounds
        assert not (game.ended and timers.wakes_at(game))
        for played in game.rounds:
            is_open = any(board.status == "open" for board in played.boards)
            assert is_open == (played.phase != "over") == (played.ended_at is None)
            assert not is_open or (played is game.rounds[-1] and not game.ended)
            for board in played.boards:
                assert len(board.rows) <= game.options.rules.rows
                assert (board.status == "open") == (board.ended_at is None)
                solved = bool(board.rows) and board.rows[-1].code == played.secret
                assert solved == (board.status == "solved")


def test_every_game_can_end():
    rng = Random(0)
    for game, now in every_position():
        for _ in range(20):
            if due := timers.wakes_at(game):
                game = e.settle(game, due, rng)
            elif not game.ended:
                assert game.options.mode == "solo"
                game = e.apply(game, PEOPLE[0], e.Resign(), now, rng)
        assert game.ended


def scrambled(game, seat, rng):
    """The same game with everything changed that the rules hide from this seat, if anything."""
    played, options = game.rounds[-1], game.options
    own = played.board_of(seat)
    is_maker = seat is not None and seat == played.maker
    if played.phase == "over" or is_maker or (own and own.status == "solved"):
        return game

    def scramble(row):
        if seat is not None or options.boards != "public":
            row = replace(row, code=e.draw_code(options.rules, rng))
        if options.boards == "hidden":
            row = replace(row, exact=rng.randrange(3), misplaced=rng.randrange(3))
        return row

    boards = [
        replace(board, rows=tuple(map(scramble, board.rows)))
        if options.mode == "race" and board is not own
        else board
        for board in played.boards
    ]
    secret = played.secret and e.draw_code(options.rules, rng)
    return game.with_round(replace(played, secret=secret, boards=tuple(boards)))


def refusal_of(game, person, command, now):
    try:
        e.apply(game, person, command, now, Random(0))
    except e.Refusal as refusal:
        return refusal.code, refusal.message
    return None


def test_a_hidden_fact_changes_neither_a_view_nor_a_refusal():
    rng, compared = Random(0), 0
    for game, now in every_position():
        if not game.rounds:
            continue
        for player in [None, *(seat.person.id for seat in game.seats)]:
            other = scrambled(game, game.seat_of(player), rng)
            compared += other != game
            assert e.view(other, e.Viewer(player), now) == e.view(game, e.Viewer(player), now)
        person, command = random_command(game, rng)
        other = scrambled(game, game.seat_of(person.id), rng)
        assert refusal_of(other, person, command, now) == refusal_of(game, person, command, now)
    assert compared > 1000
