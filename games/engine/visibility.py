"""Who sees what. Pages, sockets, the API, exports, reviews and the admin all ask here."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple, cast

from games.engine.clubs import for_outsiders
from games.engine.codes import LARGEST_SOLVABLE, check_range, check_solvable
from games.engine.ending_views import decision, needs
from games.engine.endings import decided_by
from games.engine.memo import Memo
from games.engine.modes import MODES
from games.engine.modes.base import Detail
from games.engine.options import Options, flatten
from games.engine.points import round_points, round_standings, series_wins, standings, total_points
from games.engine.refusals import Forbidden, NotSeated, WrongPhase, WrongRole
from games.engine.seating import auto_ready_until
from games.engine.shapes import BoardView, Facts, OptionsView, RoundView, RowView, SeatView, State
from games.engine.stakes import match_point
from games.engine.state import Board, Game, Round

# Whether a viewer has not begun a daily code or challenge, is trying it, or set or finished it.
Standing = Literal["outsider", "trying", "knows"]


class Viewer(NamedTuple):
    player: str | None = None
    standing: Standing = "outsider"
    # This is the club that the game belongs to, if the viewer is one of its members.
    club: str | None = None
    # This marks a view for a projector. A whole room reads it, and so does the browser's owner.
    big_screen: bool = False


class Audience(NamedTuple):
    """The facts about a viewer that decide their view. Viewers with the same facts share one."""

    seat: int | None = None
    knows_code: bool = False
    # This viewer may still try the game's code, so they see only keys, even after it ends.
    may_try_code: bool = False
    outside_club: bool = False
    # The seat of the player whose browser shows this big screen. It must tell them nothing new.
    screen_of: int | None = None


SPECTATOR = Viewer()
# Each of these shows everything that those before it show.
_DETAILS: tuple[Detail, ...] = ("count", "feedback", "guesses")


def audience_of(game: Game, viewer: Viewer, now: float) -> Audience:
    """Return the viewer's audience. A big screen shows only what a spectator may also see."""
    own = _own_audience(game, viewer, now)
    if not viewer.big_screen:
        return own
    may_try = own.may_try_code or _own_audience(game, SPECTATOR, now).may_try_code
    return own._replace(seat=None, knows_code=False, may_try_code=may_try, screen_of=own.seat)


def _own_audience(game: Game, viewer: Viewer, now: float) -> Audience:
    seat, outside = game.seat_of(viewer.player), is_outside_club(game, viewer)
    if game.held_back:
        return Audience(seat, may_try_code=seat is None, outside_club=outside)
    if game.shared is None or seat is not None:
        return Audience(seat, outside_club=outside)
    if viewer.standing == "knows":
        return Audience(knows_code=True, outside_club=outside)
    may_try = viewer.standing == "trying" or now < game.shared.closes_at
    return Audience(may_try_code=may_try, outside_club=outside)


def is_outside_club(game: Game, viewer: Viewer) -> bool:
    """Return whether this is a club's game, and the viewer is neither a member nor a player."""
    if game.club is None or viewer.club == game.club:
        return False
    return game.seat_of(viewer.player) is None and viewer.player not in game.kept_for


def view(game: Game, viewer: Viewer, now: float) -> State:
    """Return the game as this viewer may see it."""
    audience = audience_of(game, viewer, now)
    return views(game, [audience], now)[audience]


def views(
    game: Game, audiences: Iterable[Audience], now: float, memo: Memo | None = None
) -> dict[Audience, State]:
    """Return each audience's view. Views share objects, so callers must not change them."""
    memo = memo or Memo()
    public = _public(game, now, memo)
    setting = game.ended, game.held_back, len(game.seats)

    def round_for(audience: Audience, number: int, played: Round) -> RoundView:
        if played.phase != "over":
            return _round(game, number, audience, memo)
        # A round that is over looks the same from every seat.
        place = number, audience.may_try_code
        return memo.get(place, (played, setting), _round, game, number, audience, memo)

    return {
        audience: {
            **(for_outsiders(game, public) if audience.outside_club else public),
            "you": audience.seat,
            "early_code": None if audience.seat is None else game.seats[audience.seat].early_code,
            "auto_ready_until": (
                None if audience.seat is None else auto_ready_until(game, audience.seat)
            ),
            "rounds": [round_for(audience, *each) for each in enumerate(game.rounds)],
        }
        for audience in audiences
    }


def _sees_secret(game: Game, played: Round, board: Board, audience: Audience) -> bool:
    if audience.may_try_code or game.held_back:
        return False
    if played.phase == "over" or audience.knows_code:
        return True
    if audience.seat is None:
        return False
    breaks_it = board.seat == audience.seat or played.has_one_code
    return board.maker == audience.seat or (
        breaks_it and game.mode.reveals_own_code(played, audience.seat)
    )


def _detail_of_others(game: Game, played: Round, audience: Audience) -> Detail:
    if audience.may_try_code:
        return "feedback"
    if played.phase == "over" or audience.knows_code:
        return "guesses"
    readers = {audience.seat} if audience.screen_of is None else {None, audience.screen_of}
    details = (game.mode.detail(game.options, played, seat) for seat in readers)
    return min(details, key=_DETAILS.index)


def draft_reader(game: Game, seat: int) -> int | None:
    """Return the seat that may watch this seat compose a row, which is its code's maker."""
    if game.mode.shows_drafts() and game.rounds and game.rounds[-1].phase == "breaking":
        board = game.rounds[-1].board_of(seat)
        return board.maker if board and board.status == "open" else None
    return None


def spectators_see_draft(game: Game, seat: int) -> bool:
    """Return whether spectators may watch this seat compose a guess.

    The board's maker sees the same draft, so a second browser shows a player nothing new.
    """
    if draft_reader(game, seat) is None or game.shared or game.held_back:
        return False
    return _detail_of_others(game, game.rounds[-1], Audience()) == "guesses"


def tells_leaders(game: Game, viewer: Viewer, number: int) -> bool:
    """Return whether this viewer's forecast may name who leads a round ranked by skill."""
    in_play = game.rounds[number - 1].phase == "breaking"
    return in_play and game.options.ranking == "skill" and game.seat_of(viewer.player) is None


def check_reviewable(game: Game, viewer: Viewer, now: float) -> None:
    """Refuse a review until the viewer may see every secret and guess, since it shows them."""
    if not game.ended:
        raise WrongPhase("The review opens when the game is over.")
    if game.held_back:
        raise WrongPhase("The review opens when the party’s round is over.")
    if audience_of(game, viewer, now).may_try_code:
        raise Forbidden("This review would give the code away. Finish your own game first.")


def offers_outlook(game: Game) -> bool:
    """Return whether forecasts are allowed: not while a competitor could cheat by watching."""
    counts = game.options.rated or game.shared is not None or game.party is not None
    return not game.held_back and (game.ended or not counts)


def outlook_boards(game: Game, viewer: Viewer, now: float, number: int) -> list[BoardView]:
    """Return the boards of a round that the viewer may have forecasts for, as they see them."""
    audience = audience_of(game, viewer, now)
    if audience.may_try_code or not offers_outlook(game):
        raise Forbidden(
            "There is no outlook while a rated game, daily code, challenge or party round is "
            "in play."
        )
    if not game.rounds:
        raise WrongPhase("The game has not started yet.")
    check_range("round", number, 1, len(game.rounds))
    played = game.rounds[number - 1]
    if _detail_of_others(game, played, audience) != "guesses":
        return []
    # A breaker gets no forecast of their own board, and one of their rival's alone would mislead.
    if not game.ended and played.board_of(audience.screen_of):
        return []
    boards = view(game, viewer, now)["rounds"][number - 1]["boards"]
    return [board for board in boards if game.ended or board["seat"] != audience.seat]


def _round(game: Game, number: int, audience: Audience, memo: Memo) -> RoundView:
    played, ended = game.rounds[number], game.ended
    others, over = _detail_of_others(game, played, audience), played.phase == "over"
    points, one_code, by_keys = round_points(game, played), played.has_one_code, others != "count"
    # When all boards share one code, its visibility is checked only once.
    sees_all = one_code and _sees_secret(game, played, played.boards[0], audience)

    moves, pending = game.mode.code_moves, played.waiting and played.waiting.pending
    answer_by = played.deadline if pending else None

    def board_view(board: Board) -> BoardView:
        sees = sees_all if one_code else _sees_secret(game, played, board, audience)
        own = board.seat == audience.seat
        # The solving row is the code, which others are still breaking.
        covered = board.status == "solved" and one_code and not (sees or own)
        detail: Detail = "guesses" if own else others
        place, inputs = (board.seat, detail, sees), (board, covered, ended, answer_by)
        return memo.get(
            place, inputs, _board, board, detail, sees, covered, ended, moves, answer_by
        )

    return {
        "phase": played.phase,
        "maker": played.maker,
        "secret": played.secret if sees_all else None,
        "deadline": None if pending else played.deadline,
        "clock_left": pending.clock_left if pending else None,
        "started_at": played.started_at,
        "ended_at": played.ended_at,
        "points": [points.get(seat, 0) for seat in range(len(game.seats))] if over else None,
        "boards": [board_view(board) for board in played.boards],
        "standings": memo.get(("order", by_keys), played, round_standings, game, played, by_keys),
        "ranked_by": _ranked_by(game, played),
        "last_call": played.phase == "breaking"
        and game.mode.has_last_call(game.options)
        and any(board.status == "solved" for board in played.boards),
    }


def _board(
    board: Board,
    detail: Detail,
    sees_secret: bool,
    covered: bool,
    ended: bool,
    code_moves: bool,
    answer_by: float | None,
) -> BoardView:
    rows = _rows(board, detail)
    if covered:
        rows[-1]["code"] = None
    sees_trail = sees_secret and code_moves
    return {
        "seat": board.seat,
        "status": board.status,
        "rows": rows,
        "times": [row.at for row in board.rows] if ended else None,
        "secret": board.secret if sees_secret else None,
        "maker": board.maker,
        "loss": board.loss,
        "costliest_row": board.costliest_row,
        "pending": board.pending.code if board.pending and detail == "guesses" else None,
        "answer_by": answer_by,
        "first_code": (board.first_code or board.secret) if sees_trail else None,
        "trail": [row.held for row in board.rows if row.held] if sees_trail else None,
    }


def _ranked_by(game: Game, played: Round) -> Literal["loss", "rows"] | None:
    if game.options.ranking != "skill" or played.phase != "over":
        return None
    return "rows" if played.boards[0].loss is None else "loss"


def _rows(board: Board, detail: Detail) -> list[RowView]:
    if detail == "count":
        return [{"code": None, "exact": None, "misplaced": None} for _ in board.rows]
    shown = detail == "guesses"
    return [
        {"code": row.code if shown else None, "exact": row.exact, "misplaced": row.misplaced}
        for row in board.rows
    ]


def _public(game: Game, now: float, memo: Memo) -> State:
    """Return the part of the view that is the same for everybody, which excludes the rounds."""
    party = game.party
    last = [(b.place, b.secret, b.loss) for played in game.rounds[-1:] for b in played.boards]
    phase = game.rounds[-1].phase if game.rounds else None
    # Points and places depend only on these, so a guess that solves nothing reuses them.
    score = game.seats, game.winners, game.invited, len(game.rounds), phase, last
    facts = game.options, game.takes_hints, offers_outlook(game)
    return {
        "id": game.id,
        "version": game.version,
        "now": now,
        "mode": game.options.mode,
        "status": game.status,
        "options": memo.get("options", game.options, options_view, game.options),
        "you": None,
        "host": game.host,
        "capacity": game.capacity,
        "seats": memo.get("seats", score, _seats, game),
        "rounds": [],
        "winners": None if game.winners is None else list(game.winners),
        "end_reason": game.end_reason,
        "decided_by": decided_by(game),
        "decision": decision(game),
        "match_point": memo.get("match_point", (score, game.status), match_point, game),
        "needs": needs(game, memo, score),
        "rematch": game.rematch,
        "previous": game.previous,
        "shared": {"id": game.shared.id, "kind": game.shared.kind} if game.shared else None,
        "quick": game.quick,
        "assisted": game.assisted,
        "voided": game.voided,
        "facts": memo.get("facts", facts, _facts, *facts),
        "standings": memo.get("standings", score, standings, game),
        "open_seats": game.open_seats,
        "kept_for": game.kept_for,
        "early_code": None,
        "auto_ready_until": None,
        "party": {"id": party.id, "round": party.round, "over": party.over} if party else None,
        "expires_at": game.expires_at if game.options.pace == "slow" else None,
    }


def _facts(options: Options, hints: bool, outlook: bool) -> Facts:
    mode = MODES[options.mode]
    solvable = options.rules.size <= LARGEST_SOLVABLE
    return {
        "solo": mode.solo,
        "makers": mode.makers,
        "needs_ready": mode.needs_ready(options),
        "starts_early": mode.starts_early,
        "scoring": mode.scoring(options),
        "hints": hints and solvable,
        "insight": mode.insight and solvable,
        "outlook": outlook and solvable,
        "own_codes": mode.own_codes,
        "code_moves": mode.code_moves,
    }


def _seats(game: Game) -> list[SeatView]:
    totals = total_points(game)
    boards = game.rounds[-1].boards if game.rounds else ()
    # The API keeps `winners` and `wins` as they were played, even in a void game.
    as_played = replace(game, voided=False) if game.voided else game
    have_set = {board.maker for board in boards if board.secret}
    return [
        {
            "player": seat.person.id,
            "name": seat.person.name,
            "bot": seat.person.bot is not None,
            "level": seat.person.bot,
            "program": seat.person.program,
            "ready": seat.is_ready,
            "resigned": seat.resignation is not None,
            "points": totals[number],
            "wins": series_wins(as_played, number),
            "departure": seat.resignation.cause if seat.resignation else None,
            "deleted": seat.person.deleted,
            "code_set": number in have_set or seat.early_code is not None,
            "sets_first": game.mode.sets_first_code(game.options, number),
        }
        for number, seat in enumerate(game.seats)
    ]


def options_view(options: Options) -> OptionsView:
    named = dict(flatten(options))
    del named["mode"]
    return cast(OptionsView, named)


def check_insight(game: Game, player: str) -> None:
    """Refuse everyone but the maker of a duel's latest round, who already knows the code."""
    seat = game.seat_of(player)
    if seat is None:
        raise NotSeated("You are not playing in this game.")
    if not game.mode.insight:
        raise Forbidden("Only the maker in a duel sees how many codes are left.")
    if not game.rounds:
        raise WrongPhase("The game has not started yet.")
    if game.rounds[-1].maker != seat:
        raise WrongRole("Only the maker sees how many codes are left, and you are the breaker.")
    check_solvable(game.options.rules)
