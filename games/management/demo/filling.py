"""Storing made-up games in bulk, marked as demo data, and removing them again.

Demo players have no account, session or token, so nobody can act as one.
"""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from math import sqrt
from random import Random

from django.db import transaction

from games import models, store
from games.engine import Game, Rules, draw_code
from games.engine.state import Shared
from games.engine.suspicion import SOLVER_BOARDS
from games.management.demo import suspects
from games.management.demo.inventing import Crowd, invent_attempts, invent_sitting
from games.models.fields import new_id
from games.models.moderation import Reason
from games.moderation.actions import cases
from games.records.actions import ratings
from games.records.actions.challenges import CHALLENGE_DAYS
from games.reviews.actions import reviews
from games.runtime.clock import as_datetime
from games.workers.tasks import work_out

HOUR, DAY = 60 * 60, 24 * 60 * 60
HISTORY = 180 * DAY
CHALLENGE_LIFE = CHALLENGE_DAYS * DAY
GAMES_A_PLAYER = 12
# Batches are small so that a running server's writes never wait long.
BATCH = 250
# A demo of at least this many games has two cheats in it.
CHEATS_FROM = 500
_COMPLAINTS: list[tuple[Reason, str]] = [
    ("cheating", "Nobody gets it that fast."),
    ("stalling", "They let the clock run down on purpose."),
    ("name", ""),
    ("other", "They sent the same reaction over and over."),
]


def fill(count: int, now: float, rng: Random) -> Iterator[int]:
    """Store `count` ended games, yielding the number stored in each batch."""
    cheating = _cheating(now, rng) if count >= CHEATS_FROM else []
    crowd = Crowd(max(16, count // GAMES_A_PLAYER), rng)
    sittings = _sittings(crowd, count - len(cheating), now, rng)
    while batch := [game for sitting in islice(sittings, BATCH) for game in sitting]:
        with transaction.atomic():
            store_games(batch, rng)
            _report_someone(batch, rng)
        yield len(batch)
    store_games(cheating, rng)
    for game in cheating:
        reviews.store_review(game, work_out(game))
        yield 1


def _cheating(now: float, rng: Random) -> list[Game]:
    knower = suspects.career(suspects.knowing(blinds=1), 12, now - 3 * DAY, rng)
    copier = suspects.career(suspects.copying, 8, now - 2 * DAY, rng)
    return [*islice(knower, 10), *islice(copier, SOLVER_BOARDS + 2)]


def _report_someone(games: list[Game], rng: Random) -> None:
    among_people = (game for game in games if not any(seat.person.bot for seat in game.seats))
    if contests := [game for game in among_people if len(game.seats) > 1]:
        game, (reason, note) = rng.choice(contests), rng.choice(_COMPLAINTS)
        reporter, accused = (seat.person.id for seat in rng.sample(game.seats, 2))
        cases.report(game.id, reporter, accused, reason, note, game.ended_at or 0)


def _sittings(crowd: Crowd, count: int, now: float, rng: Random) -> Iterator[list[Game]]:
    made = 0
    while made < count:
        # The site grows: there are more games in each week than in the last.
        age = HOUR + HISTORY * (1 - sqrt((made + rng.random()) / count))
        at = round(now - age - rng.expovariate(1 / DAY) * rng.random(), 3)
        # Challenges are rare, so a demo that has room for one begins with one.
        if age > CHALLENGE_LIFE and (rng.random() < 0.01 or (not made and count >= 100)):
            shared = Shared(new_id(), "challenge", at + CHALLENGE_LIFE)
            games = invent_attempts(crowd, shared, draw_code(Rules(), rng), at, rng)
        else:
            games = invent_sitting(crowd, at, rng)
        if made + len(games) <= count and all((game.ended_at or now) < now for game in games):
            made += len(games)
            yield games


@transaction.atomic
def store_games(games: list[Game], rng: Random) -> None:
    """Store ended games, and those of their players who are new."""
    _store_players(games)
    _store_challenges(games, rng)
    fresh = [(None, game) for game in games]
    store.save(fresh)
    ratings.rate_finished(game for _, game in fresh)
    models.Game.objects.filter(id__in=[game.id for game in games]).update(demo=True)


def _store_players(games: list[Game]) -> None:
    seats = sorted((seat for game in games for seat in game.seats), key=lambda s: -s.joined_at)
    first_seats = {seat.person.id: seat for seat in seats if not seat.person.bot}
    players = (
        models.Player(id=key, name=s.person.name, created_at=as_datetime(s.joined_at), demo=True)
        for key, s in first_seats.items()
    )
    models.Player.objects.bulk_create(players, ignore_conflicts=True)


def _store_challenges(games: list[Game], rng: Random) -> None:
    tries = [(game.shared, game) for game in games if game.shared]
    people = [seat.person.id for game in games for seat in game.seats if not seat.person.bot]
    for shared, game in dict(tries).items():
        trying = {other.seats[0].person.id for code, other in tries if code == shared}
        models.SharedCode.objects.create(
            id=shared.id,
            kind=shared.kind,
            author_id=rng.choice([key for key in people if key not in trying] or [None]),
            secret=game.rounds[0].secret or "",
            created_at=as_datetime(shared.closes_at - CHALLENGE_LIFE),
            closes_at=as_datetime(shared.closes_at),
            **asdict(game.options.rules),
        )
    models.Attempt.objects.bulk_create(
        models.Attempt(shared_id=shared.id, player_id=game.seats[0].person.id, game_id=game.id)
        for shared, game in tries
    )


def remove() -> Iterator[int]:
    """Remove demo data, yielding each batch's number of games. It is safe to run again."""
    games = models.Game.objects.filter(demo=True)
    while ids := list(games.values_list("id", flat=True)[:BATCH]):
        with transaction.atomic():
            batch = models.Game.objects.filter(id__in=ids)
            codes = list(batch.exclude(shared=None).values_list("shared", flat=True))
            batch.only("id").delete()
            models.SharedCode.objects.filter(id__in=codes, games=None).delete()
        yield len(ids)
    players = models.Player.objects.filter(demo=True)
    while ids := list(players.values_list("id", flat=True)[:BATCH]):
        models.Player.objects.filter(id__in=ids).delete()
