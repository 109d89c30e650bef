"""Quick match: pairing two people who want the same game."""

from dataclasses import replace

from django.db import transaction

from games import engine, models, store
from games.actions import attendance, downtime
from games.actions.tables import RNG, Tables, open_tables
from games.engine import Game, Options, Person
from games.models.fields import new_id
from games.queries import lists


def quick_match(person: Person, options: Options, now: float) -> Game:
    """Take the longest-waiting offer, or else make one. Asking again is safe."""
    downtime.catch_up(now)
    with transaction.atomic():
        # One seeker at a time, or two who arrive together would each wait for the other.
        downtime.lock_pulse(now)
        with open_tables([], now) as tables:
            game = _pair(tables, person, options)
    attendance.note_request(game, person.id, now)
    return game


def _pair(tables: Tables, person: Person, options: Options) -> Game:
    now = tables.now
    own = _own_offer(tables, person, options)
    if own and not own.offered:
        return own
    offers = lists.open_offers(now).filter(quick=True).exclude(seats__player=person.id)
    found = store.load(offers.order_by("created_at").values_list("id", flat=True)[:100])
    for offer in sorted(found.values(), key=lambda game: game.created_at):
        if offer.options == options and tables.get(offer.id).offered:
            if own:
                tables.put(engine.apply(own, person, engine.Resign(), now, RNG))
            return tables.put(engine.apply(tables.get(offer.id), person, engine.Join(), now, RNG))
    return own or tables.put(
        replace(engine.new_game(new_id(), options, person, now, RNG), quick=True)
    )


def _own_offer(tables: Tables, person: Person, options: Options) -> Game | None:
    waiting = models.Game.objects.filter(quick=True, status="waiting", seats__player=person.id)
    games = (tables.get(game_id) for game_id in waiting.values_list("id", flat=True))
    return next((game for game in games if game.options == options and not game.ended), None)
