"""Finding parties, who was last seen in one, and their results as records."""

from collections.abc import Iterator

from django.db.models import Count, Q, QuerySet

from games import models
from games.engine.parties import Party, view
from games.engine.parties.names import read_pin
from games.engine.parties.points import Judged, points_for, standings
from games.engine.parties.state import Entrant
from games.engine.refusals import Forbidden
from games.queries import presence
from games.queries.files import Records, for_spreadsheets
from games.queries.paging import Paged, paged
from games.runtime.clock import as_datetime, as_seconds
from games.store import parties as store

_OWN_COLUMNS = (
    "party",
    "created_utc",
    "role",
    "status",
    "rounds",
    "entrants",
    "name",
    "points",
    "place",
)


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
    return {player: as_seconds(at) or 0 for player, at in seen.values_list("player", "last_seen")}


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


def results(party: Party, player: str) -> Records:
    """A line an entrant, best first, over the rounds that are over."""
    if player != party.host:
        raise Forbidden("Only the host can do that.")
    rounds, reviews = range(1, party.round + (not party.in_round)), judged(party.id)
    lines = [(placed.entrant, placed.earned_place) for placed in standings(party)]
    lines += [(e, None) for e in party.entrants if e.status == "left" and e.results]

    def record(entrant: Entrant, place: int | None) -> dict[str, object]:
        solves = [result for result in entrant.results if result.status == "solved"]
        cells: dict[str, object] = {
            "place": place,
            "name": entrant.name,
            "player": entrant.player,
            "points": sum(points_for(party, result) for result in solves),
            "solved": len(solves),
            "seconds": round(sum(result.seconds for result in solves), 3),
        }
        for number in rounds:
            result = entrant.result_of(number)
            review = reviews.get(result.game) if result else None
            cells[f"round_{number}_rows"] = result.rows if result else None
            cells[f"round_{number}_points"] = points_for(party, result) if result else None
            cells[f"round_{number}_loss"] = round(review.loss, 2) if review else None
        return cells

    columns = ["place", "name", "player", "points", "solved", "seconds"]
    columns += [f"round_{n}_{what}" for n in rounds for what in ("rows", "points", "loss")]
    return Records(columns, [record(*line) for line in lines])


def own_records(player: models.Player, now: float) -> Records:
    """The parties that a player hosted or entered, newest first, for their own eyes."""

    def records() -> Iterator[dict[str, object]]:
        own = models.Party.objects.filter(involving(player)).order_by("-created_at", "id")
        for party_id in list(own.values_list("id", flat=True)):
            party = store.load_one(party_id)
            state, entrant = view(party, player.id, now), party.entrant(player.id)
            you = next((each for each in standings(party) if each.entrant is entrant), None)
            yield {
                "party": party.id,
                "created_utc": for_spreadsheets(party.created_at),
                "role": "host" if state["hosting"] else "entrant",
                "status": state["status"],
                "rounds": state["round"],
                "entrants": state["entrants"],
                "name": entrant.name if entrant else None,
                "points": you.points if you else None,
                "place": you.earned_place if you else None,
            }

    return Records(_OWN_COLUMNS, records())


def was_played_again(party_id: str) -> bool:
    return models.Party.objects.filter(id=party_id, next_party__isnull=False).exists()


def is_playing(party_id: str) -> bool:
    return models.Party.objects.filter(id=party_id, status="playing").exists()
