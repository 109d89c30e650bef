"""Which inbox items a game creates for its players: moves to make, offers and results."""

from typing import Literal

from games.engine.state import Game

Kind = Literal["your_move", "offer", "result", "attempt"]
Task = Literal["ready", "set_code", "guess", "answer"]


def tasks(game: Game) -> dict[str, Task]:
    """Return what each person must do next, by player id. Solo games have no tasks."""
    task: Task = "ready"
    if game.status == "waiting":
        full = len(game.seats) == game.capacity
        seats = [n for n, seat in enumerate(game.seats) if full and not seat.is_ready]
    else:
        seats = [] if game.mode.solo else game.must_act
        task = "set_code" if seats and game.rounds[-1].phase == "setting" else "guess"
        if seats and game.rounds[-1].waiting:
            task = "answer"
    return {
        game.seats[seat].person.id: "guess" if game.guesses_early(seat) else task
        for seat in seats
        if not game.seats[seat].person.bot
    }


def standing_items(game: Game) -> set[tuple[str, Kind]]:
    """Return the (player, kind) of each inbox item that the game's current state calls for."""
    items: set[tuple[str, Kind]] = {(player, "your_move") for player in tasks(game)}
    return items | {(player, "offer") for player in game.kept_for}


def has_lapsed(game: Game) -> bool:
    """Return whether an invitation or a slow game has ended because nobody came.

    A live rematch does not count, because it is open for only a few minutes.
    """
    invitation = bool(game.invited) and game.previous is None
    waited = invitation or game.options.pace == "slow"
    return waited and not game.rounds and game.end_reason in ("idle", "lapsed")


def awaiting_result(game: Game) -> list[str]:
    """Return the players who should be told that this game has ended."""
    if game.mode.solo or not (game.rounds or game.end_reason == "declined" or has_lapsed(game)):
        return []
    return [
        seat.person.id
        for seat in game.seats
        if not seat.person.bot
        and (seat.resignation is None or seat.resignation.cause in ("claimed", "idle"))
    ]
