"""A party's results, and a player's own parties, as files."""

from collections.abc import Iterator

from games import models
from games.downloads import Records, for_spreadsheets
from games.engine.parties import Party, view
from games.engine.parties.points import points_for, standings
from games.engine.parties.state import Entrant
from games.engine.refusals import Forbidden
from games.models.party import involving
from games.parties import store
from games.parties.queries import judged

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


def results(party: Party, player: str) -> Records:
    """Return one record for each entrant, best first, covering the finished rounds."""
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
    """Return the parties that a player hosted or entered, newest first, for their download."""

    def records() -> Iterator[dict[str, object]]:
        own = models.Party.objects.filter(involving([player])).order_by("-created_at", "id")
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
