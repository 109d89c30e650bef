"""Finding challenges, and deciding how much of one each viewer may see."""

from django.db.models import Count, Q
from typing_extensions import TypedDict

from games import models, store
from games.engine import Game, Options, State, Viewer, view
from games.engine.refusals import NotFound
from games.engine.visibility import Standing, audience_of
from games.models.fields import is_id
from games.play.queries.viewers import standings
from games.runtime.clock import as_seconds
from games.store import clubs
from games.web.paging import Paged, paged

ATTEMPTS_A_PAGE = 24


class ChallengeView(TypedDict):
    """`attempts` are newest first, for the author and those who have finished.

    `game` is the caller's own attempt, and `open` says whether one can still be started.
    """

    id: str
    author: str | None
    pegs: int
    colours: int
    rows: int
    repeats: bool
    closes_at: float
    open: bool
    secret: str | None
    standing: Standing
    game: str | None
    tried: int
    solved: int
    attempts: list[State]
    next_page: int | None


def find_challenge(challenge_id: str, player: str | None) -> models.SharedCode:
    """Return the challenge. One that belongs to a club is found only by that club's members."""
    challenges = models.SharedCode.objects.filter(kind="challenge").select_related("author")
    challenge = challenges.filter(id=challenge_id).first() if is_id(challenge_id) else None
    if challenge is None or not clubs.may_see(player, challenge.club_id):
        raise NotFound("There is no such challenge.")
    return challenge


def game_of(code: models.SharedCode, player: str | None) -> str | None:
    """Return the id of the player's one game on a daily code or challenge, if any."""
    return code.attempts.filter(player=player or "").values_list("game", flat=True).first()


def view_challenge(
    challenge: models.SharedCode, player: str | None, page: int, now: float
) -> ChallengeView:
    viewer = Viewer(player, standings(player, {challenge.id}).get(challenge.id, "outsider"))
    # Attempts are unlisted games, so only viewers who know the code are given their links.
    shown = challenge.attempts.all() if viewer.standing == "knows" else challenge.attempts.none()
    shown = shown.filter(clubs.seen_by(player, "game__club"))
    newest = shown.exclude(game=None).order_by("-id")
    ids = paged(newest.values_list("game", flat=True), page, ATTEMPTS_A_PAGE)
    games = store.load(ids.items)
    counts = challenge.attempts.aggregate(
        tried=Count("id"),
        solved=Count("id", filter=Q(game__boards__status="solved") | Q(outcome="solved")),
    )
    return {
        "id": challenge.id,
        "author": challenge.author_id,
        "pegs": challenge.pegs,
        "colours": challenge.colours,
        "rows": challenge.rows,
        "repeats": challenge.repeats,
        "closes_at": as_seconds(challenge.closes_at),
        "open": now < as_seconds(challenge.closes_at),
        "secret": None if _hides_code(challenge, viewer, now) else challenge.secret,
        "standing": viewer.standing,
        "game": game_of(challenge, player),
        "tried": counts["tried"],
        "solved": counts["solved"],
        "attempts": [
            view(game, viewer._replace(club=game.club), now)
            for game in (games[game_id] for game_id in ids.items if game_id in games)
        ],
        "next_page": page + 1 if ids.more else None,
    }


def _hides_code(challenge: models.SharedCode, viewer: Viewer, now: float) -> bool:
    """Return whether to hide the secret, as the engine would from a spectator of an attempt."""
    unseated = Game(challenge.id, Options("solo"), now, shared=challenge.shared)
    return audience_of(unseated, viewer, now).may_try_code


def challenges_by(author: models.Player, page: int, size: int) -> Paged[models.SharedCode]:
    """Return a page of the author's challenges, newest first, each with a `tried` count."""
    written = author.challenges.annotate(tried=Count("attempts"))
    return paged(written.order_by("-created_at", "id"), page, size)
