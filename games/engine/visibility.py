"""Who sees what. Pages, sockets, the API, exports, reviews and the admin all ask here."""

from typing import Literal, NamedTuple

from games.engine.options import Options
from games.engine.points import round_points, series_wins, total_points
from games.engine.refusals import Forbidden, WrongPhase
from games.engine.shapes import OptionsView, RoundView, RowView, SeatView, State
from games.engine.state import Board, Game, Round

# Where someone stands with a daily code or challenge. Its author and those who have finished know.
Standing = Literal["outsider", "trying", "knows"]
Detail = Literal["count", "feedback", "guesses"]


class Viewer(NamedTuple):
    player: str | None = None
    standing: Standing = "outsider"


class Audience(NamedTuple):
    """All that a view depends on, so viewers in one audience can share one."""

    seat: int | None = None
    knows_code: bool = False
    veiled: bool = False


SPECTATOR = Viewer()


def audience_of(game: Game, viewer: Viewer, now: float) -> Audience:
    seat = game.seat_of(viewer.player)
    if game.shared is None or seat is not None:
        return Audience(seat)
    if viewer.standing == "knows":
        return Audience(knows_code=True)
    return Audience(veiled=viewer.standing == "trying" or now < game.shared.closes_at)


def view(game: Game, viewer: Viewer, now: float) -> State:
    """The game as this viewer may see it."""
    audience = audience_of(game, viewer, now)
    return {
        "id": game.id,
        "version": game.version,
        "now": now,
        "mode": game.options.mode,
        "status": game.status,
        "options": options_view(game.options),
        "you": audience.seat,
        "host": game.host,
        "capacity": game.capacity,
        "seats": _seats(game),
        "rounds": [_round(game, played, audience) for played in game.rounds],
        "winners": None if game.winners is None else list(game.winners),
        "end_reason": game.end_reason,
        "rematch": game.rematch,
        "previous": game.previous,
        "shared": {"id": game.shared.id, "kind": game.shared.kind} if game.shared else None,
        "quick": game.quick,
        "assisted": game.assisted,
    }


def _sees_secret(played: Round, audience: Audience) -> bool:
    if audience.veiled:
        return False
    if played.phase == "over" or audience.knows_code:
        return True
    own = played.board_of(audience.seat)
    is_maker = audience.seat is not None and audience.seat == played.maker
    return is_maker or (own is not None and own.status == "solved")


def _detail_of_others(options: Options, audience: Audience, sees_secret: bool) -> Detail:
    if audience.veiled:
        return "feedback"
    if sees_secret or options.mode != "race":
        return "guesses"
    if options.boards == "hidden":
        return "count"
    return "guesses" if options.boards == "public" and audience.seat is None else "feedback"


def draft_reader(game: Game, seat: int) -> int | None:
    """The one seat that may watch this seat compose a row: the maker of the code it is breaking."""
    if game.must_act == [seat] and game.rounds[-1].phase == "breaking":
        return game.rounds[-1].maker
    return None


def check_reviewable(game: Game, viewer: Viewer, now: float) -> None:
    """A review is made of every secret and guess, so it waits until the viewer sees them all."""
    if not game.ended:
        raise WrongPhase("The review opens when the game is over.")
    if audience_of(game, viewer, now).veiled:
        raise Forbidden("This review would give the code away. Finish your own attempt first.")


def _round(game: Game, played: Round, audience: Audience) -> RoundView:
    sees_secret = _sees_secret(played, audience)
    others = _detail_of_others(game.options, audience, sees_secret)
    points = round_points(game.options, played)
    seats = range(len(game.seats))
    return {
        "phase": played.phase,
        "maker": played.maker,
        "secret": played.secret if sees_secret else None,
        "deadline": played.deadline,
        "started_at": played.started_at,
        "ended_at": played.ended_at,
        "points": [points.get(seat, 0) for seat in seats] if played.phase == "over" else None,
        "boards": [
            {
                "seat": board.seat,
                "status": board.status,
                "rows": _rows(board, "guesses" if board.seat == audience.seat else others),
                "times": [row.at for row in board.rows] if game.ended else None,
            }
            for board in played.boards
        ],
    }


def _rows(board: Board, detail: Detail) -> list[RowView]:
    if detail == "count":
        return [{"code": None, "exact": None, "misplaced": None} for _ in board.rows]
    shown = detail == "guesses"
    return [
        {"code": row.code if shown else None, "exact": row.exact, "misplaced": row.misplaced}
        for row in board.rows
    ]


def _seats(game: Game) -> list[SeatView]:
    totals = total_points(game)
    return [
        {
            "player": seat.person.id,
            "name": seat.person.name,
            "bot": seat.person.bot is not None,
            "level": seat.person.bot,
            "ready": seat.is_ready,
            "resigned": seat.resignation is not None,
            "points": totals[number],
            "wins": series_wins(game, number),
        }
        for number, seat in enumerate(game.seats)
    ]


def options_view(options: Options) -> OptionsView:
    rules = options.rules
    return {
        "pegs": rules.pegs,
        "colours": rules.colours,
        "rows": rules.rows,
        "repeats": rules.repeats,
        "rounds": options.rounds,
        "seats": options.seats,
        "role": options.role,
        "ranking": options.ranking,
        "boards": options.boards,
        "clock": options.clock,
        "listed": options.listed,
        "lobby": options.lobby,
        "rated": options.rated,
    }
