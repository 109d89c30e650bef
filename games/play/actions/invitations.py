"""Inviting a past rival, or a member of the same club, to a game."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Q

from games import engine, models
from games.engine import Options, Person, invitations
from games.engine.refusals import Forbidden
from games.models.fields import is_id, new_id
from games.play.actions.locking import Started, lock_games
from games.play.queries.invitations import games_between, obstacle, offers
from games.runtime.randomness import RNG
from games.runtime.transactions import retried
from games.store import clubs, downtime, locks


@retried
def invite(person: Person, options: Options, rival_id: str, now: float) -> Started:
    """Create a game with a seat kept for the rival, or return the pair's open invitation."""
    downtime.catch_up(now)
    with transaction.atomic():
        # Locking both players also stops a double tap from creating two invitations.
        held = locks.lock_players([person.id, rival_id] if is_id(rival_id) else [person.id])
        person = locks.refreshed(person, held)
        rival = _known_rival(person, rival_id)
        own = offers(person.id, rival.id).filter(previous=None)
        theirs = offers(rival.id, person.id).filter(Q(previous=None) | Q(pace="slow"))
        waiting = [
            game_id
            for sent in (own, theirs)
            for game_id in sent.filter(status="waiting").values_list("id", flat=True)
        ]
        with lock_games(waiting, now) as locked:
            if standing := next((game for game in locked if not game.ended), None):
                return Started(standing, fresh=False)
            check_may_ask(person, [rival.id], now)
            game = invitations.invite(engine.new_game(new_id(), options, person, now, RNG), rival)
            return Started(locked.put(game), fresh=True)


def _known_rival(person: Person, rival_id: str) -> Person:
    found = models.Player.objects.filter(id=rival_id, bot="").first() if is_id(rival_id) else None
    if not found or found.id == person.id or not _have_met(person, found.person):
        raise Forbidden("You can invite only a person whom you have played before.")
    if not found.person.active:
        raise Forbidden("That player has left the site.")
    return found.person


def _have_met(person: Person, rival: Person) -> bool:
    return games_between(person.id, rival.id).exists() or clubs.share_a_club(person.id, rival.id)


def check_may_ask(person: Person, rival_ids: Sequence[str], now: float) -> None:
    """Refuse an invitation or a rematch that would pester one of these rivals."""
    for rival_id in rival_ids:
        found = obstacle(person.id, rival_id, now)
        if found == "unanswered":
            raise Forbidden("They have not answered, but can invite you.")
        # One player's refusal does not block a rematch with several rivals.
        if found == "declined" and len(rival_ids) == 1:
            raise Forbidden("They declined, but can invite you.")
