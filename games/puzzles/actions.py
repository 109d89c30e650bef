"""Dealing puzzles and marking answers, under the player's lock so that a result counts once."""

import hashlib
from collections.abc import Collection, Iterable

from django.db.models import F

from games import features, models
from games.engine import puzzles
from games.engine.ratings import Glicko
from games.jobs import actions as jobs
from games.jobs.queries import find
from games.puzzles.queries import puzzles as queries
from games.runtime.clock import as_datetime, as_seconds
from games.runtime.randomness import RNG
from games.runtime.transactions import atomic
from games.store import locks, sql

_RATING_FIELDS = ["number", "before", "rating", "deviation", "volatility"]


def keep(
    made: puzzles.Puzzle, now: float, owner: str | None = None, game: str | None = None
) -> models.Puzzle:
    """Store and return a puzzle, or return the stored one that has the same rows."""
    rules, rows = made.rules, [[code, *keys] for code, keys in made.history]
    same = repr((rules.pegs, rules.colours, rules.repeats, sorted(rows), owner))
    fields = {
        "pegs": rules.pegs,
        "colours": rules.colours,
        "repeats": rules.repeats,
        "rows": rows,
        "answer": made.answer,
        "deviation": puzzles.ESTIMATED,
        "created_at": as_datetime(now),
        "owner_id": owner,
        "game_id": game,
        **_explained(made),
    }
    digest = hashlib.sha256(same.encode()).hexdigest()
    return models.Puzzle.objects.get_or_create(digest=digest, defaults=fields)[0]


def _explained(made: puzzles.Puzzle) -> dict[str, object]:
    skill, estimate = made.skill if made.steps else "", made.estimate
    return {"walk_through": made.steps, "skill": skill, "estimate": estimate, "rating": estimate}


def keep_walk_through(puzzle: models.Puzzle, made: puzzles.Puzzle) -> None:
    models.Puzzle.objects.filter(id=puzzle.id).update(**_explained(made))
    puzzle.refresh_from_db()


@atomic
def keep_mistakes(
    player_id: str, seats: Iterable[int], found: Iterable[tuple[str, puzzles.Puzzle]], now: float
) -> None:
    """Store the (game id, puzzle) mistakes that were found, and mark these seats as searched."""
    locks.lock_player(player_id)
    for game, made in found:
        keep(made, now, player_id, game)
    searches = [models.MistakeSearch(seat_id=seat) for seat in seats]
    models.MistakeSearch.objects.bulk_create(searches, ignore_conflicts=True)


@atomic
def deal(
    player_id: str,
    within: float,
    now: float,
    made: models.Puzzle | None = None,
    level: float | None = None,
) -> models.Puzzle | None:
    """Return the player's unanswered puzzle, or else deal a new one.

    The new one is a lesson if any is due, or else `made` if given, or else a stored puzzle rated
    `within` so many points of the player's target. `level` replaces that target, and skips lessons.
    """
    player = locks.lock_actor(player_id)
    unanswered = queries.dealt_to(player_id).filter(answered=False).order_by("id")
    if level is not None:
        band = (level - within, level + within)
        unanswered = unanswered.filter(lesson=None, puzzle__rating__range=band)
    if in_hand := unanswered.first():
        return in_hand.puzzle
    aim = level or queries.aim_for(player_id, now)
    stock_up(player_id, now, level)
    lesson, puzzle = (None, None) if level else _lesson_for(player, now)
    if puzzle is None and made:
        puzzle = None if made.tries.filter(player=player).exists() else made
    elif puzzle is None and (near := queries.nearest_unseen(player_id, aim, within)):
        puzzle = models.Puzzle.objects.get(id=RNG.choice(near))
    if puzzle:
        at = as_datetime(now)
        player.puzzle_tries.create(puzzle=puzzle, rated=lesson is None, lesson=lesson, dealt_at=at)
    return puzzle


def stock_up(player_id: str, now: float, level: float | None = None) -> None:
    """Queue a job to make puzzles if few unseen ones are near `level` or the player's target."""
    if find("puzzles", player_id):
        return
    if queries.short_bands(player_id, level or queries.aim_for(player_id, now)):
        jobs.add("puzzles", player_id, now, player_id, {"level": level} if level else None)


def _lesson_for(player: models.Player, now: float) -> tuple[int | None, models.Puzzle | None]:
    number = queries.next_lesson(player.id)
    if number is None:
        return None, None
    # A lesson has few variants, so draw again if the player already tried this one through a link.
    for _ in range(5):
        puzzle = keep(puzzles.lesson(number, RNG), now)
        if not puzzle.tries.filter(player=player).exists():
            return number, puzzle
    return None, None


@atomic
def deal_mistake(player_id: str, now: float) -> models.Puzzle | None:
    """Return the unanswered mistake, or else assign a new one or the one missed longest ago."""
    player = locks.lock_actor(player_id)
    left = queries.mistakes_due(player_id, now)
    if in_hand := player.puzzle_tries.filter(answered=False, puzzle__in=left).first():
        return in_hand.puzzle
    order = F("tries__id").asc(nulls_first=True), "-game__ended_at", "id"
    if puzzle := left.order_by(*order).first():
        puzzle.tries.all().delete()
        puzzle.tries.create(player=player, rated=False, dealt_at=as_datetime(now))
    return puzzle


@atomic
def answer(player_id: str, puzzle: models.Puzzle, code: str | None, now: float) -> int | None:
    """Record an answer, or None for giving up. Return the change of rating, if there is one."""
    own = _try_at(player_id, puzzle, now)
    solved = code == puzzle.answer
    change = _decide(own, solved, now)
    own.answered = True
    if solved and not own.outcome:
        for feature in features.installed():
            feature.at_puzzle_solved(player_id, puzzle.id, now)
    own.outcome = own.outcome or ("solved" if solved else "" if code else "gave_up")
    own.save()
    return change


@atomic
def take_hint(player_id: str, puzzle: models.Puzzle, number: int | None, now: float) -> None:
    """Reveal one more step, unless hint `number` has been given already."""
    own = _try_at(player_id, puzzle, now)
    if not own.outcome and own.hints < min(queries.most_hints(puzzle), number or own.hints + 1):
        own.hints += 1
        _decide(own, False, now)
        own.save()


def _try_at(player_id: str, puzzle: models.Puzzle, now: float) -> models.PuzzleTry:
    player = locks.lock_actor(player_id)
    by_link = {"rated": False, "dealt_at": as_datetime(now)}
    return player.puzzle_tries.get_or_create(puzzle=puzzle, defaults=by_link)[0]


def _decide(own: models.PuzzleTry, solved: bool, now: float) -> int | None:
    if own.first_time is not None:
        return None
    own.first_time, own.decided_at = solved, as_datetime(now)
    if not own.rated:
        return None
    puzzle = models.Puzzle.objects.select_for_update(no_key=True).get(id=own.puzzle_id)
    own.puzzle_rating, own.puzzle_deviation = puzzle.rating, puzzle.deviation
    puzzle.rating, puzzle.deviation, _ = _rate(own, queries.results_of(own.player_id).first())
    puzzle.save(update_fields=["rating", "deviation"])
    return own.change


def _rate(own: models.PuzzleTry, last: models.PuzzleTry | None) -> Glicko:
    """Store the player's new rating on `own`, starting from `last`. Return the puzzle's new one."""
    assert own.decided_at and own.puzzle_rating is not None and own.puzzle_deviation is not None
    before = queries.rating_after(last, as_seconds(own.decided_at))
    against = Glicko(own.puzzle_rating, own.puzzle_deviation)
    after, puzzle = puzzles.rate(before, against, bool(own.first_time))
    own.number, own.before = (last.number or 0) + 1 if last else 1, before.rating
    own.rating, own.deviation, own.volatility = after
    return puzzle


def merge(guest: models.Player, account: models.Player, now: float) -> None:
    """Join the two records, and work the rating out again as if one player had made both.

    Of two tries at one puzzle, the one that had its result first is kept. The guest's lessons
    never count, even those that were stored with a rating.
    """
    lessons = guest.puzzle_tries.exclude(lesson=None)
    lessons.filter(puzzle__tries__player=account).delete()
    if queries.dealt_to(account.id).exists():
        lessons.filter(first_time=None).delete()
    lessons.update(rated=False, **dict.fromkeys(_RATING_FIELDS))
    for theirs in guest.puzzle_tries.filter(puzzle__tries__player=account):
        own = account.puzzle_tries.get(puzzle=theirs.puzzle_id)
        earlier = theirs.decided_at and not (own.decided_at and own.decided_at <= theirs.decided_at)
        (own if earlier else theirs).delete()
    if not guest.puzzle_tries.update(player=account):
        return
    results = list(queries.results_of(account.id).order_by("decided_at", "number", "id"))
    stored = [[getattr(own, name) for name in _RATING_FIELDS] for own in results]
    for last, own in zip([None, *results], results, strict=False):
        _rate(own, last)
    moved = [
        own
        for own, was in zip(results, stored, strict=True)
        if was != [getattr(own, name) for name in _RATING_FIELDS]
    ]
    models.PuzzleTry.objects.bulk_update(moved, _RATING_FIELDS, batch_size=100)


def keep_rated_mistakes(games: Collection[str], now: float) -> None:
    """Unlink rated mistakes from these games, so that deleting the games does not delete them."""
    statement = """
        UPDATE games_puzzle SET game_id = NULL WHERE game_id IN ({ids}) AND EXISTS
        (SELECT 1 FROM games_puzzletry WHERE puzzle_id = games_puzzle.id AND number IS NOT NULL)
    """
    sql.run(statement, games)
