"""What holds for any sequence of commands, in every mode."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

from games import engine as e
from games.engine import timers
from games.engine.soundness import flaw_in
from tests.support.tables import PEOPLE, every_position, random_command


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


def test_a_command_moves_the_version_by_one_or_leaves_the_very_same_game():
    rng, outcomes = Random(0), Counter()
    for game, now in every_position():
        game = e.settle(game, now, rng)
        with suppress(e.Refusal):
            after = e.apply(game, *random_command(game, rng), now, rng)
            changed = replace(after, version=game.version, expires_at=game.expires_at) != game
            assert after.version == game.version + 1 if changed else after is game
            outcomes[changed] += 1
    assert min(outcomes[True], outcomes[False]) > 100


def test_a_position_is_always_sound():
    for game, _ in every_position():
        assert (game.winners is not None) == (game.status == "finished")
        assert (game.ended_at is not None) == (game.end_reason is not None) == game.ended
        assert flaw_in(game) is None
        order = e.view(game, e.SPECTATOR, 0)["standings"]
        assert sorted(order) == list(range(len(game.seats)))
        assert set(order[: len(game.winners or ())]) == set(game.winners or ())
        assert set(order[: len(game.remaining)]) == set(game.remaining)
        assert set(game.winners or ()) <= set(game.remaining)
        assert len(game.seats) <= game.options.seats
        assert len(game.rounds) <= game.options.rounds
        assert not (game.ended and timers.wakes_at(game))
        for played in game.rounds:
            is_open = any(board.status == "open" for board in played.boards)
            assert is_open == (played.phase not in ("judging", "over"))
            assert (played.phase != "over") == (played.ended_at is None)
            assert not is_open or (played is game.rounds[-1] and not game.ended)
            for board in played.boards:
                assert len(board.rows) <= game.options.rules.rows
                assert (board.status == "open") == (board.ended_at is None)
                solved = bool(board.rows) and board.rows[-1].code == board.secret
                assert solved == (board.status == "solved")


def test_every_game_can_end():
    rng = Random(0)
    for game, now in every_position():
        for _ in range(20):
            if due := timers.wakes_at(game):
                game = e.settle(game, due, rng)
            elif not game.ended:
                assert game.mode.solo
                game = e.apply(game, PEOPLE[0], e.Resign(), now, rng)
        assert game.ended
