"""Quick match: pairing two people who want the same game."""

from dataclasses import replace

from django.db import transaction

from games import engine, models, store
from games.actions import attendance, downtime
from games.actions.changes import RNG, LockedGames, lock_games
from games.engine import Game, Options, Person
from games.models.fields import new_id
from games.queries import lists


def quick_match(person: Person, options: Options, now: float) -> Game:
    """Take the longest-waiting offer, or else make one. Asking again is safe."""
    downtime.catch_up(now)
    with transaction.atomic():
        # One seeker at a time, or two who arrive together would each wait for the other.
        downtime.lock_pulse(now)
        with lock_games([], now) as locked:
            game = _pair(locked, person, options)
    attendance.note_request(game, person.id, now)
    return game


def _pair(locked: LockedGames, person: Person, options: Options) -> Game:
    now = locked.now
    own = _own_offer(locked, person, options)
    if own and not own.offered:
        return own
    offers = lists.open_offers(now).filter(quick=True).exclude(seats__player=person.id)
    found = store.load(offers.order_by("created_at").values_list("id", flat=True)[:100])
    for offer in sorted(found.values(), key=lambda game: game.created_at):
        if offer.options == options and locked.get(offer.id).offered:
            if own:
                locked.put(engine.apply(own, person, engine.Resign(), now, RNG))
            return locked.put(engine.apply(locked.get(offer.id), person, engine.Join(), now, RNG))
    return own or locked.put(
        replace(engine.new_game(new_id(), options, person, now, RNG), quick=True)
    )


def _own_offer(locked: LockedGames, person: Person, options: Options) -> Game | None:
    waiting = models.Game.objects.filter(quick=True, status="waiting", seats__player=person.id)
    games = (locked.get(game_id) for game_id in waiting.values_list("id", flat=True))
    return next((game for game in games if game.options == options and not game.ended), None)
