"""Quick match: pairing two people who want the same game."""

from dataclasses import replace

from django.db import transaction

from games import engine, models, store
from games.engine import Game, Options, Person
from games.models.fields import new_id
from games.play.actions import presence
from games.play.actions.locking import LockedGames, lock_games
from games.play.queries import lists
from games.runtime.randomness import RNG
from games.runtime.transactions import retried
from games.store import downtime, locks


@retried
def quick_match(person: Person, options: Options, now: float, offer: str | None = None) -> Game:
    """Join the oldest matching offer, or else make an offer. Repeating the call is safe.

    If the player's earlier `offer` has been cancelled or taken, return it and start nothing.
    """
    downtime.catch_up(now)
    with transaction.atomic():
        person = locks.lock_person(person)
        # Without this lock, two players who arrive together would each make an offer and wait.
        store.lock_matchmaking()
        with lock_games([], now) as locked:
            own = locked.get(offer) if offer else None
            over = own and (not own.offered or own.seat_of(person.id) is None)
            game = own if own and over else _pair(locked, person, options)
    presence.note_request(game, person.id, now)
    return game


def _pair(locked: LockedGames, person: Person, options: Options) -> Game:
    now = locked.now
    if person.card_club:
        options = replace(options, listed=False)
    own = _own_offer(locked, person, options)
    if own and not own.offered:
        return own
    offers = lists.open_offers(now, person.card_club).filter(quick=True)
    offers = offers.exclude(seats__player=person.id)
    found = store.load(offers.order_by("created_at").values_list("id", flat=True)[:100])
    for offer in sorted(found.values(), key=lambda game: game.created_at):
        if _suits(offer, person, options) and locked.get(offer.id).offered:
            if own:
                locked.put(engine.apply(own, person, engine.Resign(), now, RNG))
            return locked.put(engine.apply(locked.get(offer.id), person, engine.Join(), now, RNG))
    return own or locked.put(
        replace(engine.new_game(new_id(), options, person, now, RNG), quick=True)
    )


def _own_offer(locked: LockedGames, person: Person, options: Options) -> Game | None:
    waiting = models.Game.objects.filter(quick=True, status="waiting", seats__player=person.id)
    sound = store.load(waiting.values_list("id", flat=True))
    games = (game for game in map(locked.get, sound) if game.seat_of(person.id) is not None)
    return next((game for game in games if _suits(game, person, options) and not game.ended), None)


def _suits(offer: Game, person: Person, wanted: Options) -> bool:
    if any(seat.person.program != person.program for seat in offer.seats[:1]):
        return False
    # `tiebreak` is ignored, or clients that leave it out would never meet the site's pages.
    return offer.options == replace(wanted, tiebreak=offer.options.tiebreak)
