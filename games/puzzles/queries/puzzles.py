"""Reading a player's puzzle rating, the puzzles they can be dealt, and their view of a puzzle."""

from typing import Literal, NotRequired, cast

from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from typing_extensions import TypedDict

from games import models, store
from games.engine import puzzles
from games.engine.modes import MOVING_CODE_MODES
from games.engine.ratings import Glicko, after_idling
from games.engine.refusals import NotFound
from games.models.fields import is_id
from games.reviews.queries import still_hidden
from games.reviews.words.explanations import StepView, explain_steps
from games.runtime.clock import as_datetime, as_seconds

Source = Literal["rated", "mistakes"]
Outcome = Literal["solved", "gave_up"]

# Each player should have IN_STOCK unseen puzzles in each BAND of rating near their target.
BAND, IN_STOCK, BANDS_AROUND = 100, 3, 3
# A missed mistake returns only after this many seconds, so that its code has been forgotten.
MISTAKE_RESTS = 24 * 60 * 60


class PuzzleOptions(TypedDict):
    pegs: int
    colours: int
    repeats: bool


class PuzzleRow(TypedDict):
    code: str
    exact: int
    misplaced: int


class PuzzlePlayer(TypedDict):
    rating: int
    provisional: bool
    change: int | None


class PuzzleView(TypedDict):
    """`steps` are the hints taken or, once there is an `outcome`, the whole walk-through.

    `rated` says whether the caller's first result counts, and `missed` that it was a miss.
    `lesson` numbers a newcomer's teaching puzzles. `game` and `round` are where a mistake was
    made.
    """

    id: str
    options: PuzzleOptions
    rows: list[PuzzleRow]
    rating: int
    source: Source
    rated: bool
    lesson: int | None
    game: str | None
    round: int | None
    missed: bool
    outcome: Outcome | None
    player: PuzzlePlayer
    steps: list[StepView]
    hints_left: bool
    secret: NotRequired[str]


def find_puzzle(puzzle_id: str, player: str | None) -> models.Puzzle:
    """Return the puzzle. One made from another player's mistake is reported as not found."""
    puzzle = models.Puzzle.objects.filter(id=puzzle_id).first() if is_id(puzzle_id) else None
    if puzzle is None or puzzle.owner_id not in (None, player):
        raise NotFound("There is no such puzzle.")
    return puzzle


def results_of(player: str | None) -> QuerySet[models.PuzzleTry]:
    """Return the player's rated results, newest first."""
    tries = models.PuzzleTry.objects.filter(player=player or "", number__isnull=False)
    return tries.order_by("-number")


def dealt_to(player: str) -> QuerySet[models.PuzzleTry]:
    """Return the player's tries at lessons and rated puzzles, but not mistakes or linked ones."""
    return models.PuzzleTry.objects.filter(Q(rated=True) | Q(lesson__isnull=False), player=player)


def next_lesson(player: str) -> int | None:
    """Return the next lesson's number, or None after the last lesson or any rated puzzle."""
    if dealt_to(player).filter(lesson=None).exists():
        return None
    last = dealt_to(player).aggregate(last=Max("lesson"))["last"] or 0
    return last + 1 if last < puzzles.LESSONS else None


def rating_after(last: models.PuzzleTry | None, now: float) -> Glicko:
    if last is None or last.after is None or last.decided_at is None:
        return puzzles.NEWCOMER
    return after_idling(last.after, now - as_seconds(last.decided_at))


def standing(player: str | None, now: float, change: int | None = None) -> PuzzlePlayer:
    rating = rating_after(results_of(player).first(), now)
    return {"rating": round(rating.rating), "provisional": rating.provisional, "change": change}


def earned_standing(player: str, now: float) -> PuzzlePlayer | None:
    """Return the rating that pages show, or None until the player has a rated result."""
    return standing(player, now) if results_of(player).exists() else None


def aim_for(player: str, now: float) -> float:
    latest = list(results_of(player)[: puzzles.RUN])
    rating = rating_after(latest[0] if latest else None, now)
    return puzzles.aim(rating, [bool(each.first_time) for each in latest])


def unseen(player: str) -> QuerySet[models.Puzzle]:
    tried = models.PuzzleTry.objects.filter(player=player, puzzle=OuterRef("id"))
    return models.Puzzle.objects.filter(owner=None).exclude(Exists(tried))


def nearest_unseen(player: str, aim: float, within: float) -> list[str]:
    """Return the ids of a few unseen puzzles nearest the target, to pick from at random."""
    found = unseen(player).values_list("id", "rating")
    above = found.filter(rating__range=(aim, aim + within)).order_by("rating")
    below = found.filter(rating__gte=aim - within, rating__lt=aim).order_by("-rating")
    near = {key: abs(rating - aim) for key, rating in [*above[:5], *below[:5]]}
    return [key for key, off in near.items() if off <= min(near.values()) + BAND / 3]


def any_near(aim: float, within: float) -> models.Puzzle | None:
    """Return a random stored puzzle near the target rating, whether seen or not."""
    near = models.Puzzle.objects.filter(owner=None, rating__range=(aim - within, aim + within))
    return models.Puzzle.objects.filter(id__in=near.order_by("?").values("id")[:1]).first()


def band_of(rating: float) -> int:
    return round(rating / BAND) * BAND


def short_bands(player: str, aim: float) -> dict[int, int]:
    """Return how many unseen puzzles each band near the target lacks, the nearest band first."""
    offsets = sorted(range(-BANDS_AROUND, BANDS_AROUND + 1), key=abs)
    bands = (band_of(aim) + BAND * offset for offset in offsets)
    lacking = {}
    for band in bands:
        if puzzles.EASIEST <= band < puzzles.HARDEST:
            held = unseen(player).filter(rating__range=(band - BAND / 2, band + BAND / 2))
            lacking[band] = IN_STOCK - held[:IN_STOCK].count()
    return {band: count for band, count in lacking.items() if count}


def mistakes_left(player: str) -> QuerySet[models.Puzzle]:
    mended = models.PuzzleTry.objects.filter(puzzle=OuterRef("id"), first_time=True)
    return models.Puzzle.objects.filter(owner=player).exclude(Exists(mended))


def mistakes_due(player: str, now: float) -> QuerySet[models.Puzzle]:
    """Return the remaining mistakes that the player has not answered within the last day."""
    lately = models.PuzzleTry.objects.filter(
        puzzle=OuterRef("id"), answered=True, decided_at__gt=as_datetime(now - MISTAKE_RESTS)
    )
    return mistakes_left(player).exclude(Exists(lately))


def _round_of(mistake: models.Puzzle) -> int | None:
    """Return the round of its game in which the mistake was made."""
    game = store.load([mistake.game_id]).get(mistake.game_id) if mistake.game_id else None
    seat = game.seat_of(mistake.owner_id or "") if game else None
    if game is None or seat is None:
        return None
    codes = [code for code, _ in mistake.history]
    for number, played in enumerate(game.rounds, 1):
        board = played.board_of(seat)
        if board is None or board.secret != mistake.answer:
            continue
        if [row.code for row in board.rows[: len(codes)]] == codes:
            return number
    return None


def most_hints(puzzle: models.Puzzle) -> int:
    """Return how many hints the puzzle has: every step but the last, which is the answer."""
    return max(0, len(puzzle.walk_through) - 1)


def view_puzzle(puzzle: models.Puzzle, player: str | None, now: float) -> PuzzleView:
    own = puzzle.tries.filter(player=player or "").first() or models.PuzzleTry(rated=False)
    earned = puzzle.steps if own.outcome else puzzle.steps[: own.hints]
    view: PuzzleView = {
        "id": puzzle.id,
        "options": {"pegs": puzzle.pegs, "colours": puzzle.colours, "repeats": puzzle.repeats},
        "rows": [{"code": c, "exact": e, "misplaced": m} for c, e, m in puzzle.rows],
        "rating": round(puzzle.rating),
        "source": "mistakes" if puzzle.owner_id else "rated",
        "rated": own.rated,
        "lesson": own.lesson,
        "game": puzzle.game_id,
        "round": _round_of(puzzle),
        "missed": own.first_time is False,
        "outcome": cast(Outcome | None, own.outcome or None),
        "player": standing(player, now, own.change),
        "steps": explain_steps(puzzle.rules, puzzle.clues, earned),
        "hints_left": not own.outcome and own.hints < most_hints(puzzle),
    }
    if own.outcome:
        view["secret"] = puzzle.answer
    return view


def has_in_hand(player: str, source: Source, now: float) -> bool:
    """Return whether asking for the next puzzle would give one that is already dealt."""
    if source == "rated":
        return dealt_to(player).filter(answered=False).exists()
    return mistakes_due(player, now).filter(tries__player=player, tries__answered=False).exists()


def unsearched(player: str, now: float) -> QuerySet[models.Seat]:
    """Return the player's seats in finished games that have not been searched, newest first."""
    seats = models.Seat.objects.filter(player=player, searched=None, game__ended_at__isnull=False)
    # A game whose code is still hidden is skipped.
    hidden = Exists(still_hidden(now).filter(id=OuterRef("game__shared")))
    seats = seats.filter(Q(game__party=None) | Q(game__party_over=True))
    # A mistake is measured against a fixed code, so a chase has none.
    seats = seats.exclude(game__mode__in=MOVING_CODE_MODES)
    return seats.exclude(game__status="aborted").exclude(hidden).order_by("-joined_at")
