"""The list of features, and everything that a feature can tell the rest of the site.

Each feature is a package with a `feature.py`, which holds one `Feature`. The machinery imports no
feature. It finds routes, jobs and hooks by going through this list.
"""

from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import Any, Literal, NamedTuple

from django.contrib.admin import ModelAdmin
from django.db.models import Model, Q, QuerySet
from django.urls import URLPattern
from ninja import Router
from typing_extensions import TypedDict

from games.downloads import Records
from games.engine import Game, State
from games.engine.solver_shapes import GameReview
from games.models import Job, Player

# A feature may import those listed before it, and no others.
NAMES = (
    "play",
    "inbox",
    "reviews",
    "watching",
    "puzzles",
    "parties",
    "records",
    "sharing",
    "accounts",
    "entry",
    "keeping",
    "moderation",
    "clubs",
    "home",
)

# Each pair is a game before and after a transaction. For a new game, the first is None.
Changes = Sequence[tuple[Game | None, Game]]
# The (game id, player id) of each command in that transaction.
Actors = Collection[tuple[str, str]]


class JobKind(NamedTuple):
    """A kind of stored job.

    `run` has a thread to itself, and raises to be tried again later. It must be safe to run twice.
    """

    run: Callable[[Job], None]
    at_once: int = 1
    # If true, the job waits while the server is under high load, unless somebody has asked for it.
    can_wait: bool = False


class Step(NamedTuple):
    """Work that every server process repeats, with `pause` seconds between runs.

    An idle process runs its steps only every few seconds, so a step that finds work should call
    `activity.wake`.
    """

    run: Callable[[], Awaitable[None]]
    pause: float


class PlayerRows(NamedTuple):
    """What happens to the rows of `model` whose foreign key `column` points at a player.

    At a merge, "move" gives the rows to the account. A row stays with the guest if a unique
    constraint says that the account has one like it. "keep" leaves rows to the feature's hooks.

    A purge deletes guests who are left with nothing. With "spare", a guest who has such a row
    stays. With "delete", the row is not worth keeping a guest for, and goes with them.
    """

    model: type[Model]
    column: str
    at_merge: Literal["move", "delete", "keep"]
    at_erasure: Literal["delete", "keep"]
    at_ban: Literal["delete", "keep"] = "keep"
    at_purge: Literal["spare", "delete"] = "spare"

    def of(self, player: Player) -> QuerySet[Any]:
        return self.model._default_manager.filter(**{self.column: player})


class Origin(TypedDict):
    """The page that a game was started from, and the words of the button that leads back to it."""

    link: str
    label: str


class Spared(NamedTuple):
    """Games, parties or guests that a purge leaves alone, and that staff cannot delete yet.

    `which` is given the time and returns a filter. `why` tells staff, in a sentence, what to wait
    for. A party is also spared if any of its games is.
    """

    which: Callable[[float], Q]
    why: str


class Carried(NamedTuple):
    """Something that a restore must not undo, such as a ban.

    `read` runs on the data that is about to be replaced, and returns a value that JSON can hold.
    That data may be from an earlier release, so it should read only the columns that it needs.
    `apply` is given the value and the time, in a transaction on the restored data.
    """

    read: Callable[[], Any]
    apply: Callable[[Any, float], None]


class Errand(TypedDict):
    """Something other than a game that waits for a player, in words that a page shows as they are.

    `action` is the label of a button that leads to the page at `link`.
    """

    id: str
    title: str
    detail: str
    action: str
    link: str


def _nothing(*_: object) -> None:
    """Stand in for a hook that a feature does not need."""


@dataclass(frozen=True, kw_only=True)
class Feature:
    """All that one feature adds to the site. A hook's last `float` is the time."""

    pages: Sequence[URLPattern] = ()
    api: Sequence[Router] = ()
    # The routes that an outsider may reach on a private site, written as in `path`, such as
    # "enter/<str:code>" or "api/v1/guests". The gate refuses every other route and every socket.
    ways_in: Sequence[str] = ()
    # Patterns of "METHOD /path" that a crowd requests at once. Only a few are served at a time.
    crowded_paths: Sequence[str] = ()
    admin: Mapping[type[Model], type["ModelAdmin[Any]"]] = field(default_factory=dict)
    # A player's own data, by the name of its file under /account/.
    downloads: Mapping[str, Callable[[Player, float], Records]] = field(default_factory=dict)
    # Staff download the same files, and these as well or in their place. List here any file that
    # could show staff a secret early. The second argument is the id of the staff's own player.
    staff_downloads: Mapping[str, Callable[[Player, str | None, float], Records]] = field(
        default_factory=dict
    )

    # Given players' ids, this returns what waits in the inbox of each, in the active language.
    # Every page asks, so it must be quick for a player who has nothing to do with the feature.
    errands: Callable[[Collection[str], float], Mapping[str, Sequence[Errand]]] | None = None

    # Consumers by the pattern of their address, the `Hub` of each kind of room, and the type of
    # each frame that those sockets send.
    sockets: Mapping[str, type[Any]] = field(default_factory=dict)
    hubs: Sequence[Any] = ()
    frames: Sequence[type] = ()

    # Stored jobs carry the name of their kind, so a name must never change.
    jobs: Mapping[str, JobKind] = field(default_factory=dict)
    steps: Sequence[Step] = ()

    # Every foreign key to `Player` must be listed by one feature. A test checks that.
    player_rows: Sequence[PlayerRows] = ()

    # These hooks run in the transaction that has locked the player. `lock` comes first, except at
    # a rename, and locks whatever the other hooks may change. Rows are moved or deleted after the
    # hooks have run, and before `after_merge`. A merge passes the guest and then the account.
    lock: Callable[[Collection[Player]], None] = _nothing
    before_merge: Callable[[Player, Player, float], None] = _nothing
    after_merge: Callable[[Player, Player, float], None] = _nothing
    at_erasure: Callable[[Player, float], None] = _nothing
    at_ban: Callable[[Player, float], None] = _nothing
    at_rename: Callable[[Player, float], None] = _nothing
    # This runs when staff reset a player's name, before `at_rename`.
    at_name_reset: Callable[[Player, float], None] = _nothing

    # These two run in the transaction that stores the games, while guesses wait. Anything slow
    # belongs in a job.
    at_games_end: Callable[[Sequence[Game], float], None] = _nothing
    at_games_change: Callable[[Changes, Actors, float], None] = _nothing
    # This runs when a game is requested, with the viewer's player id or None if anonymous.
    at_game_opened: Callable[[Game, str | None], None] = _nothing
    # This runs on the event loop, after a game's room has sent its state to these listeners.
    after_game_sent: Callable[[Any, Collection[Any]], None] = _nothing
    # This is given the ids of a locked player and of a puzzle that they have just solved.
    at_puzzle_solved: Callable[[str, str, float], None] = _nothing
    # This returns the page, if any, that an ended game's page should link back to.
    game_origin: Callable[[State], Origin | None] = lambda _: None
    # Staff may void an unrated game if a feature counts its result. Both are given the game's id.
    counts_result: Callable[[str], bool] = lambda _: False
    at_void: Callable[[str, float], None] = _nothing
    # This hook may run twice for one game.
    after_review: Callable[[Game, GameReview], None] = _nothing

    spared_games: Sequence[Spared] = ()
    spared_parties: Sequence[Spared] = ()
    # Use these when only some of a table's rows should keep a guest from being purged.
    spared_guests: Sequence[Spared] = ()
    # These hooks are given the ids of ended games or parties, in the transaction that has locked
    # them and is about to delete them. Rows that point at them then follow their `on_delete`.
    before_games_deleted: Callable[[Collection[str], float], None] = _nothing
    before_parties_deleted: Callable[[Collection[str], float], None] = _nothing
    # Each key is a plural noun, such as "bans", shown to the operator if that data cannot be read.
    carried: Mapping[str, Carried] = field(default_factory=dict)

    # This is given the start and end of an outage. The end comes first if the machine's
    # clock has stepped back. Deadlines need no hook: see `store.downtime`.
    after_downtime: Callable[[float, float], None] = _nothing


@cache
def installed() -> tuple[Feature, ...]:
    """Return every feature, in the order of `NAMES`."""
    return tuple(import_module(f"games.{name}.feature").feature for name in NAMES)


def in_lock_order() -> Iterator[Feature]:
    """Return the features last first, which is the order in which hooks on a player run.

    A later feature builds on earlier ones, as a party does on games, and is locked before them.
    """
    return reversed(installed())


def player_rows() -> list[PlayerRows]:
    return [rows for feature in installed() for rows in feature.player_rows]


@cache
def job_kinds() -> dict[str, JobKind]:
    return {name: kind for feature in installed() for name, kind in feature.jobs.items()}
