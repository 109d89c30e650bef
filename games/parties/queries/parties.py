"""Finding parties, who was last seen in one, and their results as records."""

from django.db.models import Count, Q, QuerySet

from games import models
from games.engine.parties import Party
from games.engine.parties.names import read_pin
from games.engine.parties.points import Judged
from games.play.queries import presence
from games.runtime.clock import as_datetime, as_seconds
from games.web.paging import Paged, paged


def with_pin(text: str) -> str | None:
    pin = read_pin(text)
    return pin and models.Party.objects.filter(pin=pin).values_list("id", flat=True).first()


def unfinished() -> QuerySet[models.Party]:
    return models.Party.objects.filter(expires_at__isnull=False)


def due(now: float, total_downtime: float) -> list[str]:
    """Return those that may have something to do, or whose clock is owed downtime."""
    at = as_datetime(now)
    overdue = Q(deadline__lte=at) | Q(expires_at__lte=at)
    owed = Q(deadline__isnull=False) & ~Q(downtime=total_downtime)
    found = unfinished().filter(overdue | owed | Q(phase="breaking"))
    return list(found.values_list("id", flat=True))


def involving(player: models.Player) -> Q:
    """A condition on parties: those that they host, or have ever entered."""
    return Q(host=player) | Q(id__in=player.entries.values("party"))


def listed_for(
    player: models.Player, page: int, size: int, *, only_unfinished: bool = False
) -> Paged[models.Party]:
    played = player.entries.exclude(~Q(status="in"), results=[]).values("party")
    own = models.Party.objects.filter(Q(host=player) | Q(id__in=played))
    if only_unfinished:
        own = own.exclude(status="finished")
    counted = own.annotate(players=Count("entrants", filter=Q(entrants__status="in")))
    return paged(counted.order_by("-created_at", "id"), page, size)


def seen_at_party(party: Party) -> dict[str, float]:
    """By player: their latest socket or request on the party itself."""
    seen = models.Entrant.objects.filter(party=party.id, last_seen__isnull=False)
    sockets = models.Attendance.objects.filter(room=party.id).exclude(player="")
    signs = [*seen.values_list("player", "last_seen"), *sockets.values_list("player", "at")]
    # Sorted, so that each player's latest time is the one that stays.
    return dict(sorted((player, as_seconds(at) or 0) for player, at in signs))


def last_seen(party: Party) -> dict[str, float]:
    """The same, or on their open board, and never before the server's start."""
    seen = seen_at_party(party)
    open_games = [game.id for game in party.games.values() if not game.ended]
    for by_player in presence.last_seen(open_games).values():
        for player, at in by_player.items():
            seen[player] = max(at, seen.get(player, 0))
    return seen


def judged(party_id: str) -> dict[str, Judged]:
    """By game, for those that have been reviewed."""
    sums = models.Assessment.objects.filter(game__party=party_id)
    return {key: Judged(loss, luck) for key, loss, luck in sums.values_list("game", "loss", "luck")}
