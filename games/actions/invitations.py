"""Inviting a past rival to a game."""

from django.db import transaction
from django.db.models import QuerySet

from games import engine, models, store
from games.actions import downtime, locks
from games.actions.changes import RNG, lock_games
from games.actions.shared import Attempted
from games.engine import Options, Person, invitations
from games.engine.refusals import Forbidden
from games.models.fields import is_id, new_id
from games.runtime.transactions import retried


@retried
def invite(person: Person, options: Options, rival_id: str, now: float) -> Attempted:
    """A new game with a seat kept for the rival, or the invitation to them that already stands."""
    downtime.catch_up(now)
    with transaction.atomic():
        # The locks also make one invitation of two taps.
        held = locks.lock_players([person.id, rival_id] if is_id(rival_id) else [person.id])
        person = locks.active(held.get(person.id)).person
        rival = _past_rival(person, rival_id)
        check_not_refused(person, rival.id)
        standing_offers = _offers(person, rival.id).filter(status="waiting", previous=None)
        waiting = store.load(standing_offers.values_list("id", flat=True))
        with lock_games(waiting, now) as locked:
            if standing := next((game for game in locked if not game.ended), None):
                return Attempted(standing, fresh=False)
            game = invitations.invite(engine.new_game(new_id(), options, person, now, RNG), rival)
            return Attempted(locked.put(game), fresh=True)


def _games_between(person: Person, rival_id: str) -> QuerySet[models.Game]:
    own = models.Game.objects.filter(seats__player=person.id, started_at__isnull=False)
    return own.filter(seats__player=rival_id)


def _past_rival(person: Person, rival_id: str) -> Person:
    found = models.Player.objects.filter(id=rival_id, bot="").first() if is_id(rival_id) else None
    if not found or found.id == person.id or not _games_between(person, found.id).exists():
        raise Forbidden("You can invite only a person whom you have played before.")
    if not found.person.active:
        raise Forbidden("That player has left the site.")
    return found.person


def _offers(person: Person, rival_id: str) -> QuerySet[models.Game]:
    sent = models.Game.objects.filter(seats__player=person.id, seats__number=0)
    return sent.filter(started_at=None, invited__has_key=rival_id)


def check_not_refused(person: Person, rival_id: str) -> None:
    """A no to an invitation or to a rematch holds for both."""
    refused = _offers(person, rival_id).filter(end_reason="declined").order_by("-ended_at").first()
    if (
        refused
        and not _games_between(person, rival_id).filter(started_at__gte=refused.ended_at).exists()
    ):
        raise Forbidden(
            "They declined your last invitation. You can invite them once you have played again."
        )
