"""A player's statistics. Only finished games count, so that no figure reveals a secret early."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet

from games import models
from games.engine import Rules
from games.engine.modes import MODES, MOVING_CODE_MODES
from games.records.queries.distribution import DECIDED, Distribution, distribution_of
from games.records.queries.history import COUNTED, RESULTS
from games.web.paging import Paged, paged

Seats = QuerySet[models.Seat]
# A profile covers only this many recent games, so that it stays fast after years of play.
LATEST = 500
LOSSES_OVER = 100


class Results(NamedTuple):
    mode: str
    games: int
    won: int
    drawn: int

    @property
    def can_draw(self) -> bool:
        return not MODES[self.mode].solo

    @property
    def lost(self) -> int:
        return self.games - self.won - self.drawn


class Rivalry(NamedTuple):
    """The record against one rival. A game that both or neither won counts only in `games`."""

    player: models.Player
    games: int
    won: int
    lost: int


def latest(seats: Seats) -> Seats | None:
    """Return the seats of the LATEST most recent games, or None if there are no older ones."""
    newest = _counted(seats).order_by("-joined_at").values_list("joined_at", flat=True)
    left_out = newest[LATEST : LATEST + 1].first()
    return seats.filter(joined_at__gt=left_out) if left_out else None


def results(seats: Seats) -> list[Results]:
    totals = (
        _counted(seats)
        .values_list("game__mode")
        .annotate(
            games=Count("id"),
            wins=Count("id", filter=RESULTS["won"]),
            draws=Count("id", filter=RESULTS["drawn"]),
        )
    )
    return [Results(*row) for row in totals.order_by("-games", "game__mode")]


def distributions(seats: Seats) -> list[tuple[Rules, Distribution]]:
    """Return a histogram of guesses for each kind of board, the most played first."""
    boards = (
        _unassisted(seats)
        # A code that moves takes more guesses, so it cannot be compared with one that stays.
        .exclude(game__mode__in=MOVING_CODE_MODES)
        .filter(
            game__boards__seat=F("number"),
            game__boards__status__in=DECIDED,
        )
        .values_list(
            "game__pegs",
            "game__colours",
            "game__repeats",
            "game__boards__status",
            "game__boards__rows_used",
        )
    )
    counts = defaultdict(list)
    for pegs, colours, repeats, status, rows_used, count in boards.annotate(Count("id")):
        counts[Rules(pegs, colours, repeats=repeats)].append((status, rows_used, count))
    found = [(rules, distribution_of(each)) for rules, each in counts.items()]
    return sorted(found, key=lambda pair: (-pair[1].boards, pair[0].size))


def losses(seats: Seats) -> list[float]:
    """Return the average loss per board in each of the latest reviewed games, oldest first."""
    own_boards = models.Board.objects.filter(game=OuterRef("game"), seat=OuterRef("number"))
    # Games with an abandoned board are left out, since their low loss would flatter the player.
    played_out = _unassisted(seats).exclude(
        Exists(own_boards.exclude(status__in=("solved", "failed")))
    )
    assessed = played_out.filter(game__assessments__seat=F("number")).order_by("-joined_at")
    sums = assessed.values_list("game__assessments__loss", "game__assessments__boards")
    return [loss / boards for loss, boards in reversed(list(sums[:LOSSES_OVER]))]


def rivalries(seats: Seats, page: int, size: int, among: Collection[str] = ()) -> Paged[Rivalry]:
    """Return a page of the player's records against rivals, the most played first."""
    met = _counted(seats).annotate(rival=F("game__seats__player"), ahead=F("game__seats__won"))
    if among:
        met = met.filter(rival__in=among)
    records = (
        met.exclude(rival=F("player"))
        .values_list("rival")
        .annotate(
            games=Count("id"),
            wins=Count("id", filter=Q(won=True, ahead=False)),
            losses=Count("id", filter=Q(won=False, ahead=True)),
        )
    )
    found = paged(records.order_by("-games", "rival"), page, size)
    people = models.Player.objects.in_bulk([row[0] for row in found.items])
    named = [Rivalry(people[rival], *record) for rival, *record in found.items]
    return Paged(named, page, found.more)


def _counted(seats: Seats) -> Seats:
    return seats.filter(COUNTED)


def _unassisted(seats: Seats) -> Seats:
    return _counted(seats).filter(game__assisted=False)
