"""Moving a game's or a party's deadlines by the time that the site has been down.

The site keeps one running total of its downtime, in seconds. Each game and party records the
total that its deadlines already allow for, so it is owed the difference. When the machine's clock
steps back, the total falls by as much, and the same rule keeps the time that was left.
"""

from dataclasses import replace
from typing import TypeVar

from games.engine.parties.state import Party
from games.engine.state import Board, Game, Round, Seat

Time = TypeVar("Time", float, float | None)


def give_back(game: Game, total: float) -> Game:
    """Return the game with its deadlines moved by any downtime that they do not yet allow for."""
    if game.ended or game.downtime == total:
        return game
    owed = total - game.downtime
    if owed < 0:
        game = _with_past_moved(game, owed)
    if game.rounds:
        current = game.rounds[-1]
        if owed > 0 and current.phase == "breaking":
            current = replace(current, boards=tuple(_excused(b, owed) for b in current.boards))
        game = game.with_round(replace(current, deadline=_moved(current.deadline, owed)))
    expires_at = _moved(game.expires_at, owed)
    return replace(game, version=game.version + 1, expires_at=expires_at, downtime=total)


def _excused(board: Board, seconds: float) -> Board:
    """Deduct an outage from a breaker's tie-break time, unless their clock was stopped anyway."""
    if board.status != "open" or board.pending:
        return board
    return replace(board, downtime=round(board.downtime + seconds, 3))


def is_party_owed(party: Party, total: float) -> bool:
    return party.status != "finished" and party.downtime != total


def give_back_to_party(party: Party, total: float) -> Party:
    """Return the party with its deadlines moved. Its boards are games, and are moved separately."""
    owed = total - party.downtime
    start_moves = owed < 0 or party.phase == "countdown"
    return replace(
        party,
        revision=party.revision + 1,
        started_at=_moved(party.started_at, owed) if start_moves else party.started_at,
        deadline=_moved(party.deadline, owed),
        expires_at=_moved(party.expires_at, owed),
        downtime=total,
    )


def _with_past_moved(game: Game, seconds: float) -> Game:
    """Move the game's past events after the clock steps back, so that none lies in the future.

    Otherwise bots and claims would wait too long, and a solve could take a negative time.
    """

    def seat(old: Seat) -> Seat:
        left = old.resignation and replace(old.resignation, at=_moved(old.resignation.at, seconds))
        return replace(old, joined_at=_moved(old.joined_at, seconds), resignation=left)

    def board(old: Board) -> Board:
        rows = tuple(replace(row, at=_moved(row.at, seconds)) for row in old.rows)
        pending = old.pending and replace(old.pending, at=_moved(old.pending.at, seconds))
        return replace(old, rows=rows, pending=pending, ended_at=_moved(old.ended_at, seconds))

    def played(old: Round) -> Round:
        return replace(
            old,
            boards=tuple(map(board, old.boards)),
            began_at=_moved(old.began_at, seconds),
            started_at=_moved(old.started_at, seconds),
            ended_at=_moved(old.ended_at, seconds),
        )

    return replace(
        game,
        created_at=_moved(game.created_at, seconds),
        started_at=_moved(game.started_at, seconds),
        seats=tuple(map(seat, game.seats)),
        rounds=tuple(map(played, game.rounds)),
    )


def _moved(time: Time, seconds: float) -> Time:
    return time if time is None else round(time + seconds, 3)
