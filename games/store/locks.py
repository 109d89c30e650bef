"""The order in which a transaction takes its locks, and the locks on players.

1. Players, by id, and then their users.
2. The heartbeat (`downtime.catch_up`).
3. The queue of quick matches.
4. Parties, by id.
5. Games, by id.
6. Ratings, puzzles and every other row.
7. Last of all, any change to a unique column of a player, such as `account_key`. PostgreSQL then
   holds up each commit that adds a row for that player, and such a commit may hold any lock above.

Whatever gives a player something new (a seat, an entry, a token) first locks that player, and
uses the row read under that lock. A ban, deletion, merge or rename takes the same lock. So
either the request comes first and the ban finds what it made, or it comes second and is refused.
A move in a game locks only the game, which a ban locks too.

Now and then a transaction learns of a game only from another that it holds, as in a rematch, and
so takes it out of order. `runtime.transactions` runs the loser of such a deadlock again.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet

from games import features, models
from games.engine import Person
from games.engine.refusals import Forbidden, Unauthenticated
from games.store import downtime


def lock_players(ids: Iterable[str], *, wait: bool = True) -> dict[str, models.Player]:
    """Lock the players until the transaction ends, and return their current rows.

    Without `wait`, any that another transaction holds are left out.
    """
    rows = models.Player.objects.filter(id__in=list(ids)).order_by("id")
    return {row.id: row for row in rows.select_for_update(no_key=True, skip_locked=not wait)}


def lock_player(player_id: str) -> models.Player:
    """Lock a player who still exists, though they may be banned."""
    return existing(lock_players([player_id]).get(player_id))


def lock_actor(player_id: str) -> models.Player:
    """Lock the player whose request this is, and refuse it if they may no longer act."""
    return active(lock_players([player_id]).get(player_id))


def lock_person(person: Person) -> Person:
    """Lock the person whose request this is, and return them as `refreshed` does."""
    return refreshed(person, lock_players([person.id]))


def refreshed(person: Person, held: Mapping[str, models.Player]) -> Person:
    """Return the person as their locked row has them, or refuse if they may no longer act.

    The row does not say whether this request comes from a program, so that mark is carried over.
    """
    return active(held.get(person.id)).person_as(program=person.program)


def existing(player: models.Player | None) -> models.Player:
    if player is None or player.gone:
        raise Unauthenticated("You are no longer signed in.")
    return player


def active(player: models.Player | None) -> models.Player:
    if player and player.banned:
        raise ban(player)
    return existing(player)


def ban(player: models.Player | None = None) -> Forbidden:
    if player and player.banned_until:
        time = f"{player.banned_until:%Y-%m-%d %H:%M}"
        return Forbidden("You are banned from playing until %(time)s UTC.", time=time)
    return Forbidden("You have been banned from playing on this site.")


def lock_all_of(players: Collection[models.Player], now: float) -> None:
    """Lock the Django users and the features' rows of these players, who are already locked.

    After this, nobody else can put them into a party or a game until the transaction ends.
    """
    lock_rows(User.objects.filter(pk__in=[player.user_id for player in players if player.user_id]))
    downtime.catch_up(now)
    for feature in features.in_lock_order():
        feature.lock(players)


def lock_rows(rows: QuerySet[Any]) -> int:
    """Lock these rows in the order of their keys, and return how many there were."""
    return len(rows.select_for_update(no_key=True).order_by("pk").values_list("pk"))
