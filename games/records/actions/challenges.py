"""Making challenges and daily codes, and starting each player's one attempt at them."""

from dataclasses import asdict
from datetime import date

from games import engine, models, store
from games.engine import PRESETS, Game, Person, Rules
from games.engine.clubs import for_members, not_with_card
from games.engine.refusals import BadRequest, Forbidden, GameOver
from games.features import Actors, Changes
from games.models.fields import new_id
from games.play.actions.locking import Started, lock_games
from games.records.queries import daily
from games.records.queries.challenges import game_of
from games.runtime.clock import as_datetime
from games.runtime.randomness import RNG
from games.runtime.transactions import atomic
from games.store import clubs, locks
from games.store.announcing import UNKNOWN_VERSION, Update, updates
from games.web.days import code_id, day_of

CHALLENGE_DAYS = 30


def daily_code(now: float, day: date | None = None) -> models.SharedCode:
    """Return a day's code, drawing it on first use. The default day is today in UTC."""
    today, rules = day or day_of(now), PRESETS["classic"]
    if not daily.is_today_somewhere(today, now):
        raise BadRequest("That date is not today anywhere. Reload the page for today’s code.")
    drawn = {
        "kind": "daily",
        "secret": engine.draw_code(rules, RNG),
        "created_at": as_datetime(now),
        "closes_at": daily.end_of(today),
        **asdict(rules),
    }
    code, _ = models.SharedCode.objects.get_or_create(id=code_id(today), defaults=drawn)
    return code


@atomic
def set_challenge(author: Person, rules: Rules, code: str, now: float) -> models.SharedCode:
    club = locks.lock_actor(author.id).card_club_id
    return models.SharedCode.objects.create(
        id=new_id(),
        kind="challenge",
        author_id=author.id,
        club_id=club,
        secret=engine.parse_code(code, rules),
        created_at=as_datetime(now),
        closes_at=as_datetime(now + CHALLENGE_DAYS * 24 * 60 * 60),
        **asdict(rules),
    )


@atomic
def attempt(code: models.SharedCode, person: Person, now: float) -> Started:
    """Return the player's one game on this code, starting it if they have none."""
    person = locks.lock_person(person)
    if existing := game_of(code, person.id):
        return Started(store.load_one(existing), fresh=False)
    if code.attempts.filter(player=person.id).exists():
        raise GameOver("You have already played this code. That game has been deleted.")
    # The author is read again, since a merge may have just made this account the author.
    code.refresh_from_db(fields=["author"])
    if code.author_id == person.id:
        raise Forbidden("You hid this code, so you cannot try it. Send the link to a friend.")
    club = person.card_club
    if club and code.author_id and not code.club_id and not clubs.is_member(code.author_id, club):
        raise not_with_card()
    if now >= code.shared.closes_at:
        if code.kind == "daily":
            raise GameOver("This day’s code has been shown, so it is closed.")
        raise GameOver(
            "This challenge has closed: it was open for %(days)s days.", days=CHALLENGE_DAYS
        )
    return Started(_start(code, person, now), fresh=True)


def _start(code: models.SharedCode, person: Person, now: float) -> Game:
    options = engine.choose_options("solo", **asdict(code.rules), listed=False)
    game = engine.new_game(
        new_id(), options, person, now, RNG, secret=code.secret, shared=code.shared
    )
    if code.club_id:
        game = for_members(game, code.club_id)
    with lock_games([], now) as locked:
        # The game's row is inserted later, which is fine: foreign keys are checked at commit.
        code.attempts.create(player_id=person.id, game_id=game.id)
        return locked.put(game)


def announce_attempts(changes: Changes, actors: Actors, now: float) -> None:
    """Notify a challenge's open pages when one of the changed games is an attempt at it."""
    codes = (game.shared for _, game in changes)
    if tried := {code.id for code in codes if code and code.kind == "challenge"}:
        updates.send([Update("challenge", key, UNKNOWN_VERSION) for key in tried])
