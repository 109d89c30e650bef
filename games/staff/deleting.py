"""The acts by which staff delete an ended game or party, and the previews of what will go."""

from typing import Any

from django.db.models import QuerySet

from games import models
from games.engine.refusals import BadRequest, Stale
from games.runtime import clock
from games.runtime.transactions import atomic
from games.staff.orders import Order, log
from games.staff.pages import Act, Preview, counted
from games.staff.rights import MAY_ERASE
from games.store import deleting

Subject = models.Game | models.Party


def _games_of(subject: Subject) -> QuerySet[models.Game]:
    games = models.Game.objects
    return games.filter(id=subject.id) if isinstance(subject, models.Game) else subject.games.all()


def _obstacle(subject: Subject, now: float) -> str | None:
    """Return why this cannot be deleted yet, or None if it can."""
    in_games = deleting.why_spared(_games_of(subject), deleting.rules_for_games(), now)
    if isinstance(subject, models.Game):
        return in_games and f"This game cannot be deleted yet. {in_games}"
    party = models.Party.objects.filter(id=subject.id)
    if why := deleting.why_spared(party, deleting.rules_for_parties(), now):
        return f"This party cannot be deleted yet. {why}"
    return in_games and f"One of this party’s games cannot be deleted yet. {in_games}"


@atomic
def delete(subject: Subject, order: Order) -> None:
    deleting.lock(type(subject), [subject.id])
    if not type(subject).objects.filter(id=subject.id).exists():
        raise Stale("This has been deleted already.")
    games = list(_games_of(subject).values_list("id", flat=True))
    deleting.lock(models.Game, games)
    if obstacle := _obstacle(subject, order.now):
        raise BadRequest(obstacle)
    log("delete", order, detail=f"{subject}.")
    if isinstance(subject, models.Game):
        deleting.delete_games(games, order.now)
    else:
        deleting.delete_parties([subject.id], order.now)


def _preview(subject: Subject) -> Preview:
    games = _games_of(subject)

    def count(model: Any) -> int:
        return int(model.objects.filter(game__in=games).count())

    goes = {
        "Places in the standings": models.Entrant.objects.filter(party=subject.id).count(),
        "Games": games.count(),
        "Guesses": count(models.Guess),
        "Reviews": count(models.Review),
        "Spectators’ calls": count(models.Call),
        "Closed reports": count(models.Report),
    }
    stays = {
        "Changes of rating": count(models.RatingChange),
        "Results of a daily code or challenge": count(models.Attempt),
        "Entries in the log": count(models.StaffAction),
    }
    return Preview(counted(goes), counted(stays), obstacle=_obstacle(subject, clock.now()))


def _act(noun: str, consequence: str) -> Act:
    return Act(
        f"Delete the {noun}",
        f"{consequence} Ratings and streaks stay as they are. This cannot be undone.",
        f"The {noun} is deleted.",
        lambda subject: subject.status not in ("waiting", "playing"),
        delete,
        permission=MAY_ERASE,
        preview=_preview,
    )


DELETE_GAME = _act("game", "The game leaves its players’ histories, and its link stops working.")
DELETE_PARTY = _act("party", "The party and all its games go, and their links stop working.")
