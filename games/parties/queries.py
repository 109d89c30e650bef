"""Finding parties, and reading who is in them: names, last signs of life, and the host's phone."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import Count, Q

from games import models
from games.engine.parties import Party
from games.engine.parties.names import read_pin
from games.engine.parties.points import Judged
from games.play.queries import presence
from games.runtime.clock import as_datetime, as_seconds
from games.store import clubs
from games.web.paging import Paged, paged

# A host's phone stays connected for this long after the party was made, as for "Play again".
HOST_PHONE_LASTS = timedelta(days=1)


def with_pin(text: str, player: str | None) -> str | None:
    pin, parties = read_pin(text), models.Party.objects.filter(clubs.seen_by(player))
    return pin and parties.filter(pin=pin).values_list("id", flat=True).first()


def due(now: float, total_downtime: float) -> list[str]:
    """Return the ids of parties that are in a round, overdue, or owed downtime on their clock."""
    at = as_datetime(now)
    overdue = Q(deadline__lte=at) | Q(expires_at__lte=at)
    owed = Q(deadline__isnull=False) & ~Q(downtime=total_downtime)
    unfinished = models.Party.objects.filter(expires_at__isnull=False)
    found = unfinished.filter(overdue | owed | Q(phase="breaking"))
    return list(found.values_list("id", flat=True))


def listed_for(
    player: models.Player, page: int, size: int, *, only_unfinished: bool = False
) -> Paged[models.Party]:
    played = player.entries.exclude(~Q(status="in"), results=[]).values("party")
    own = models.Party.objects.filter(Q(host=player) | Q(id__in=played), clubs.seen_by(player.id))
    if only_unfinished:
        own = own.exclude(status="finished")
    counted = own.annotate(players=Count("entrants", filter=Q(entrants__status="in")))
    return paged(counted.order_by("-created_at", "id"), page, size)


def seen_at_party(party: Party) -> dict[str, float]:
    """Return the time of each player's latest socket or request on the party itself."""
    seen = models.Entrant.objects.filter(party=party.id, last_seen__isnull=False)
    sockets = models.Attendance.objects.filter(room=party.id).exclude(player="")
    signs = [*seen.values_list("player", "last_seen"), *sockets.values_list("player", "at")]
    # Sorting makes each player's latest time the one that the dict keeps.
    return dict(sorted((player, as_seconds(at) or 0) for player, at in signs))


def last_seen(party: Party) -> dict[str, float]:
    """Return when each entrant was last seen, at the party or on their open board."""
    seen = seen_at_party(party)
    open_games = [game.id for game in party.games.values() if not game.ended]
    for by_player in presence.last_seen(open_games).values():
        for player, at in by_player.items():
            seen[player] = max(at, seen.get(player, 0))
    return seen


def judged(party_id: str) -> dict[str, Judged]:
    """Return the total loss and luck of each reviewed game in the party, by game id."""
    sums = models.Assessment.objects.filter(game__party=party_id)
    return {key: Judged(loss, luck) for key, loss, luck in sums.values_list("game", "loss", "luck")}


def latest_named_entry(player: models.Player) -> models.Entrant | None:
    """Return the player's entry in the latest party for which they typed a name."""
    named = player.entries.exclude(typed="").select_related("party")
    return named.order_by("party__created_at", "id").last()


class KnownAs(NamedTuple):
    """`chosen` is false for a guest who has never typed a name."""

    name: str
    chosen: bool


def known_as(guest: models.Player) -> KnownAs:
    """Return the name that the guest gave last, in a party or for the whole site."""
    renamed = guest.past_names.order_by("until").last()
    entry = latest_named_entry(guest)
    if entry and not (renamed and renamed.until >= entry.party.created_at):
        return KnownAs(entry.name if entry.drawn else entry.typed, chosen=True)
    return KnownAs(guest.name, chosen=renamed is not None)


def is_host_phone(party: Party, number: str) -> bool:
    """Return whether the host has connected this phone, as `actions/host_phone.py` describes."""
    since = as_datetime(party.created_at) - HOST_PHONE_LASTS
    connected = models.Party.objects.filter(host=party.host, host_phone=number)
    return connected.filter(created_at__gt=since).exists()
