"""A game's events in order, for staff. Codes and feedback come only from the viewer's state."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine import Game, State
from games.engine.shapes import BoardView, RoundView, RowView
from games.engine.state import Board, EndReason, Round

_BOARD_ENDINGS = {
    "solved": "broke the code",
    "failed": "ran out of rows",
    "timed_out": "ran out of time",
}
# A party's round can end with time still on the clock.
_PARTY_BOARD_ENDINGS = _BOARD_ENDINGS | {"timed_out": "was still playing when the round ended"}
_DEPARTURES = {
    "resigned": "resigned",
    "idle": "forfeited by staying idle",
    "banned": "was banned",
}
_JUDGED = {
    "loss": "Round %s was judged by loss",
    "rows": "Round %s was not judged, so it went by rows",
}
_GAME_ENDINGS: dict[EndReason | None, str] = {
    "lapsed": "The offer of a rematch lapsed",
    "left": "The game was called off",
    "declined": "The invitation was declined",
    "staff": "Staff aborted the game",
}


class Event(NamedTuple):
    """One event. `what` is shown after the name `who`, or alone if `who` is None."""

    at: float
    who: str | None
    what: str
    row: RowView | None = None
    thinking: float | None = None


def timeline(game: Game, state: State) -> list[Event]:
    events = [Event(game.created_at, None, "The game was made")]
    events += [Event(seat.joined_at, seat.person.name, "joined") for seat in game.seats]
    for number, (played, seen) in enumerate(zip(game.rounds, state["rounds"], strict=True), 1):
        events += _round(game, number, played, seen)
    events += _departures(game)
    if game.ended_at is not None:
        usual = "The game ended" if game.status == "finished" else "The game was aborted"
        events.append(Event(game.ended_at, None, _GAME_ENDINGS.get(game.end_reason, usual)))
    # The sort is stable, so what happened in the same instant keeps the order above.
    return sorted(events, key=lambda event: event.at)


def _round(game: Game, number: int, played: Round, seen: RoundView) -> Iterator[Event]:
    yield Event(played.began_at, None, f"Round {number} began")
    if played.started_at is None:
        return
    yield from _codes(game, played, played.started_at)
    endings = _PARTY_BOARD_ENDINGS if game.party else _BOARD_ENDINGS
    for board, shown in zip(played.boards, seen["boards"], strict=True):
        yield from _board(
            game.seats[board.seat].person.name, board, shown, played.started_at, endings
        )
        yield from _moves(game, board, shown)
    if played.ended_at is not None and seen["ranked_by"]:
        yield Event(played.ended_at, None, _JUDGED[seen["ranked_by"]] % number)


def _codes(game: Game, played: Round, at: float) -> Iterator[Event]:
    """Yield an event for each code that was set. The time of setting is not stored."""
    made = [(b, game.seats[b.maker].person.name) for b in played.boards if b.maker is not None]
    for board, maker in made:
        if board.drawn:
            what = "ran out of time, so a code was drawn"
            yield Event(at, maker, what, thinking=at - played.began_at)
        elif len(made) == 1:
            yield Event(at, maker, "set the code", thinking=at - played.began_at)
        elif board.secret:
            # A slow swap can start before this code is set, but it was set by the first guess.
            later = game.options.pace == "slow" and board.rows
            yield Event(board.rows[0].at if later else at, maker, "had set a code")


def thinking_times(board: Board, since: float) -> Iterator[float]:
    """Yield the seconds that each guess took, on a board that started at `since`."""
    for row in board.rows:
        yield row.at - row.waited - since
        since = row.at


def _board(
    name: str, board: Board, shown: BoardView, since: float, endings: dict[str, str]
) -> Iterator[Event]:
    rows = zip(board.rows, shown["rows"], thinking_times(board, since), strict=True)
    for number, (row, seen, thinking) in enumerate(rows, 1):
        yield Event(row.at, name, f"played row {number}", seen, thinking)
    if board.ended_at is not None and board.status in endings:
        yield Event(board.ended_at, name, endings[board.status])


def _moves(game: Game, board: Board, shown: BoardView) -> Iterator[Event]:
    """Yield each move of a chase's code, if the viewer may see its trail."""
    if board.maker is None or shown["trail"] is None:
        return
    maker, was = game.seats[board.maker].person.name, shown["first_code"]
    for number, (row, held) in enumerate(zip(board.rows, shown["trail"], strict=True), 1):
        if held != was:
            what = f"moved the code from {was} to {held} for row {number}"
            yield Event(row.at, maker, what, thinking=row.waited)
        was = held


def _departures(game: Game) -> Iterator[Event]:
    for seat in game.seats:
        if (left := seat.resignation) is None:
            continue
        if left.claimant is not None:
            claimant = game.seats[left.claimant].person.name
            # Unicode isolates stop a right-to-left name from reordering the sentence.
            yield Event(left.at, claimant, f"claimed, as \u2068{seat.person.name}\u2069 was away")
        else:
            yield Event(left.at, seat.person.name, _DEPARTURES[left.cause])
