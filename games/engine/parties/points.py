"""Points, places and awards."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from games.engine.parties.state import AwardKind, Entrant, Party, Result

# Pages show luck to one decimal place, so anything less would read as "0.0 guesses".
LEAST_LUCK = 0.05


class Placed(NamedTuple):
    entrant: Entrant
    points: int
    place: int

    @property
    def earned_place(self) -> int | None:
        """Return the place to show, or None for no points, so that nobody leads with zero."""
        return self.place if self.points else None


class Judged(NamedTuple):
    """A board's loss and luck from its review, both measured in guesses."""

    loss: float
    luck: float


def points_for(party: Party, result: Result) -> int:
    return party.options.rules.rows + 1 - result.rows if result.status == "solved" else 0


def standings(party: Party, after: int | None = None) -> list[Placed]:
    """Rank the entrants by finished rounds, or by rounds up to `after`. Ties share a place."""
    last = party.round if after is None else after

    def merit(entrant: Entrant) -> tuple[int, float]:
        solves = [result for result in _solves(entrant) if result.round <= last]
        points = sum(points_for(party, result) for result in solves)
        return -points, round(sum(result.seconds for result in solves), 3)

    ranked = sorted(((merit(e), e) for e in party.present), key=lambda pair: pair[0])
    places: dict[tuple[int, float], int] = {}
    return [
        Placed(entrant, -score[0], places.setdefault(score, number))
        for number, (score, entrant) in enumerate(ranked, 1)
    ]


def give_awards(party: Party, reviews: Mapping[str, Judged]) -> Party:
    """Give awards for solved boards. `reviews` is by game id. Ties go to the better placed."""
    solvers = [placed.entrant for placed in standings(party) if _solves(placed.entrant)]
    judged = {
        entrant.player: [reviews[r.game] for r in _solves(entrant) if r.game in reviews]
        for entrant in solvers
    }
    # Fewer boards mean less loss, so only those with the most solves compete on reasoning.
    most = max((len(_solves(entrant)) for entrant in solvers), default=0)
    losses = {
        entrant.player: sum(each.loss for each in judged[entrant.player])
        for entrant in solvers
        if judged[entrant.player] and len(_solves(entrant)) == most
    }
    luck = {player: sum(each.luck for each in own) for player, own in judged.items()}
    lucky = {player: rows for player, rows in luck.items() if round(rows, 2) >= LEAST_LUCK}
    speeds = {e.player: min(result.seconds for result in _solves(e)) for e in solvers}
    winners: dict[AwardKind, tuple[str | None, dict[str, float]]] = {
        "reasoning": (min(losses, key=losses.__getitem__, default=None), losses),
        "luck": (max(lucky, key=lucky.__getitem__, default=None), lucky),
        "speed": (min(speeds, key=speeds.__getitem__, default=None), speeds),
    }

    def awarded(entrant: Entrant) -> Entrant:
        own = {k: round(by[who], 2) for k, (who, by) in winners.items() if who == entrant.player}
        return replace(entrant, awards=own)

    entrants = tuple(map(awarded, party.entrants))
    return replace(party, entrants=entrants, awarded=True, revision=party.revision + 1)


def _solves(entrant: Entrant) -> list[Result]:
    return [result for result in entrant.results if result.status == "solved"]
