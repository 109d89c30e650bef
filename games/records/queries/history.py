"""A player's list of games, limited to those that the viewer may see."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from games import models, store
from games.engine import State, view
from games.engine.modes import MODES, SOLO_MODES
from games.play.queries.viewers import viewers_of
from games.store import clubs
from games.web.paging import Paged, paged

Outcome = Literal["won", "drawn", "lost", "unfinished", "aborted", "void", "second_try"]
GAMES_A_PAGE = 20


@dataclass(frozen=True)
class Filters:
    """Filters for the list of games. An empty one is not applied."""

    kind: str = ""
    result: str = ""
    rival: str = ""


class Played(NamedTuple):
    state: State
    seat: int
    joined_at: float
    outcome: Outcome
    rating_change: int | None


_AT_THIS_GAME = models.Seat.objects.filter(game=OuterRef("game"))
_RIVAL_WON = Exists(_AT_THIS_GAME.filter(won=True).exclude(number=OuterRef("number")))
_SOLO = Q(game__mode__in=SOLO_MODES)
# Filtering on `status = "finished"` would make SQLite scan every game through that index.
_FINISHED = ~Q(game__status__in=("waiting", "playing", "aborted"))
# Signing in can bring a guest's second try at a daily code or challenge, which does not count.
_FIRST_TRY = Q(game__shared=None) | Q(game__attempt__isnull=False)
COUNTED = _FINISHED & Q(game__voided=False) & _FIRST_TRY
# A shared win is a draw, and so is a race in which nobody scored.
RESULTS = {
    "won": COUNTED & Q(won=True) & ~_RIVAL_WON,
    "drawn": COUNTED & ~_SOLO & Q(won=_RIVAL_WON),
    "lost": COUNTED & Q(won=False) & (_SOLO | _RIVAL_WON),
    "unfinished": Q(game__status__in=("waiting", "playing")),
}
KINDS = {
    **{mode: Q(game__mode=mode, game__shared=None, game__party=None) for mode in MODES},
    "rated": Q(game__rated=True, game__voided=False),
    "daily": Q(game__shared__kind="daily"),
    "challenge": Q(game__shared__kind="challenge"),
    "party": Q(game__party__isnull=False),
}


def seats_shown(player: models.Player, viewer: str | None) -> QuerySet[models.Seat]:
    """Return the player's seats that the viewer may see. All of a profile is built from them.

    Others see only the games that they played in too, and rated games that are listed.
    """
    seats = models.Seat.objects.filter(player=player)
    seats = seats.filter(Q(game__members_only=False) | clubs.seen_by(viewer, "game__club"))
    if viewer == player.id:
        return seats.filter(Q(game__started_at__isnull=False) | Q(game__status="waiting"))
    together = Exists(_AT_THIS_GAME.filter(player=viewer or ""))
    # The link to a game that has yet to start would let a stranger take a friend's seat.
    started = seats.filter(game__started_at__isnull=False)
    return started.filter(together | Q(game__rated=True, game__listed=True))


def history(
    player: models.Player,
    viewer: str | None,
    filters: Filters,
    page: int,
    now: float,
    size: int = GAMES_A_PAGE,
) -> Paged[Played]:
    seats = seats_shown(player, viewer).filter(
        KINDS.get(filters.kind, Q()), RESULTS.get(filters.result, Q())
    )
    if filters.rival:
        seats = seats.filter(Exists(_AT_THIS_GAME.filter(player=filters.rival)))
    newest = seats.order_by("-joined_at", "-game").values_list("game", flat=True)
    ids = paged(newest, page, size)
    games = store.load(ids.items)
    viewers = viewers_of(games.values(), viewer)
    changes = player.rating_changes.filter(game__in=ids.items, voided=False)
    points = {change.game_id: change.points for change in changes}
    first_tries = set(player.attempts.filter(game__in=ids.items).values_list("game", flat=True))
    played = []
    for game in (games[game_id] for game_id in ids.items if game_id in games):
        # The player may have left a waiting game since the ids were read.
        if (seat := game.seat_of(player.id)) is not None:
            state, joined_at = view(game, viewers[game.id], now), game.seats[seat].joined_at
            second_try = game.shared is not None and game.id not in first_tries
            result = "second_try" if second_try else outcome(state, seat)
            played.append(Played(state, seat, joined_at, result, points.get(game.id)))
    return Paged(played, page, ids.more)


def outcome(state: State, seat: int) -> Outcome:
    winners = state["winners"]
    if state["voided"]:
        return "void"
    if winners is None:
        return "aborted" if state["status"] == "aborted" else "unfinished"
    if seat in winners:
        return "won" if len(winners) == 1 else "drawn"
    return "lost" if winners or state["facts"]["solo"] else "drawn"
