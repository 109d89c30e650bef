"""Exports of games and guesses. They use `view`, so a file holds only what its reader may see."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from django.db.models import QuerySet, TextField, Value
from django.db.models.functions import Cast

from games import models, store
from games.downloads import Columns, Format, Records, for_spreadsheets, iso_time, joined, records_of
from games.engine import Game, State, view
from games.engine.shapes import BoardView, RoundView, RowView, SeatView
from games.play.queries.viewers import viewers_of

Games = QuerySet[models.Game]

GAMES_AT_A_TIME = 200


class _Seen(NamedTuple):
    game: Game
    state: State
    demo: bool


class _Guess(NamedTuple):
    seen: _Seen
    round_number: int
    board: BoardView
    row_number: int
    row: RowView

    @property
    def seat(self) -> SeatView:
        return self.seen.state["seats"][self.board["seat"]]

    @property
    def at(self) -> float | None:
        return times[self.row_number - 1] if (times := self.board["times"]) else None


# Programs read these columns by name and by position, so new columns go at the end.
_GAME: Columns[_Seen] = {
    "game": lambda g: g.state["id"],
    "created_at": lambda g: iso_time(g.game.created_at),
    "ended_at": lambda g: iso_time(g.game.ended_at),
    "mode": lambda g: g.state["mode"],
    "shared": lambda g: g.state["shared"] and g.state["shared"]["kind"],
    "status": lambda g: g.state["status"],
    "end_reason": lambda g: g.state["end_reason"],
    "pegs": lambda g: g.state["options"]["pegs"],
    "colours": lambda g: g.state["options"]["colours"],
    "rows": lambda g: g.state["options"]["rows"],
    "repeats": lambda g: g.state["options"]["repeats"],
    "rounds": lambda g: g.state["options"]["rounds"],
    "clock": lambda g: g.state["options"]["clock"],
    "rated": lambda g: g.state["options"]["rated"],
    "assisted": lambda g: g.state["assisted"],
    "you": lambda g: g.state["you"],
    "players": lambda g: joined(seat["player"] for seat in g.state["seats"]),
    "names": lambda g: joined(seat["name"] for seat in g.state["seats"]),
    "points": lambda g: joined(seat["points"] for seat in g.state["seats"]),
    "winners": lambda g: joined(g.state["winners"] or ()),
    "secrets": lambda g: joined(_secrets(g.state, played) for played in g.state["rounds"]),
    "winner_names": lambda g: joined(
        g.state["seats"][seat]["name"] for seat in g.state["winners"] or ()
    ),
    "created_utc": lambda g: for_spreadsheets(g.game.created_at),
    "ended_utc": lambda g: for_spreadsheets(g.game.ended_at),
    "voided": lambda g: g.state["voided"],
    "demo": lambda g: g.demo,
    "party": lambda g: g.state["party"] and g.state["party"]["id"],
    "pace": lambda g: g.state["options"]["pace"],
    "ranking": lambda g: g.state["options"]["ranking"],
    "ranked_by": lambda g: _ranked_by(g.state),
    "early_code": lambda g: g.state["early_code"],
    "tiebreak": lambda g: g.state["options"]["tiebreak"],
    "decided_by": lambda g: g.state["decided_by"],
}
_GUESS: Columns[_Guess] = {
    "game": lambda g: g.seen.state["id"],
    "mode": lambda g: g.seen.state["mode"],
    "round": lambda g: g.round_number,
    "seat": lambda g: g.board["seat"],
    "player": lambda g: g.seat["player"],
    "name": lambda g: g.seat["name"],
    "row": lambda g: g.row_number,
    "code": lambda g: g.row["code"],
    "exact": lambda g: g.row["exact"],
    "misplaced": lambda g: g.row["misplaced"],
    "at": lambda g: iso_time(g.at),
    "board": lambda g: g.board["status"],
    "secret": lambda g: g.board["secret"],
    "at_utc": lambda g: for_spreadsheets(g.at),
    "voided": lambda g: g.seen.state["voided"],
    "demo": lambda g: g.seen.demo,
    "maker": lambda g: g.board["maker"],
    "ranked_by": lambda g: g.seen.state["rounds"][g.round_number - 1]["ranked_by"],
    "board_loss": lambda g: g.board["loss"],
    "first_code": lambda g: g.board["first_code"],
    "held": lambda g: trail[g.row_number - 1] if (trail := g.board["trail"]) else None,
}


def states(games: Games, player: str | None, now: float) -> Records:
    """Return each game's API state with its creation time. The records are too nested for CSV."""
    seen = _seen(games, player, now)
    return Records((), ({**g.state, "created_at": g.game.created_at, "demo": g.demo} for g in seen))


def game_records(games: Games, player: str | None, now: float) -> Records:
    """Return one flat record for each game. Lists are joined in the order of seats or rounds."""
    return records_of(_GAME, _seen(games, player, now))


def guess_records(games: Games, player: str | None, now: float) -> Records:
    """Return one flat record for each guess. Values that the reader may not see are None."""
    guesses = (
        _Guess(seen, round_number, board, row_number, row)
        for seen in _seen(games, player, now)
        for round_number, played in enumerate(seen.state["rounds"], 1)
        for board in played["boards"]
        for row_number, row in enumerate(board["rows"], 1)
    )
    return records_of(_GUESS, guesses)


# Staff can export these kinds of record, in these formats.
EXPORTS = {"games": game_records, "guesses": guess_records}
FORMATS: dict[str, Format] = {"csv": "csv", "jsonl": "jsonl"}


def _seen(games: Games, player: str | None, now: float) -> Iterator[_Seen]:
    """Yield the games newest first, loading them in chunks so that no cursor stays open."""
    # The date is read as text, since Python may be unable to parse that of a damaged game.
    made = Cast("created_at", TextField())
    rest = newest = games.order_by("-created_at", "-id").values_list("id", made, "demo")
    while chunk := list(rest[:GAMES_AT_A_TIME]):
        loaded = store.load(game_id for game_id, _, _ in chunk)
        # A file is either for staff, or holds only games that its reader played in.
        viewers = viewers_of(loaded.values(), player, in_every_club=True)
        for game_id, _, demo in chunk:
            if game := loaded.get(game_id):
                yield _Seen(game, view(game, viewers[game_id], now), demo)
        last, at = chunk[-1][0], Value(chunk[-1][1])
        rest = newest.filter(created_at__lte=at).exclude(created_at=at, id__gte=last)


def _secrets(state: State, played: RoundView) -> str:
    """Return the round's secret, or each board's in seat order. A hidden secret is "?"."""
    if not state["facts"]["own_codes"]:
        return played["secret"] or "?"
    return " ".join(board["secret"] or "?" for board in played["boards"])


def _ranked_by(state: State) -> str | None:
    if state["options"]["ranking"] != "skill":
        return None
    return joined(played["ranked_by"] or "?" for played in state["rounds"])


def of_games_of(export: Callable[..., Records]) -> Callable[..., Records]:
    """Return a function that exports a player's games as the `reader` may see them."""

    def theirs(player: models.Player, reader: str | None, now: float) -> Records:
        return export(models.Game.objects.filter(seats__player=player), reader, now)

    return theirs


def of_own_games(export: Callable[..., Records]) -> Callable[..., Records]:
    return lambda player, now: of_games_of(export)(player, player.id, now)
