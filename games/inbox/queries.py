"""Reading a player's inbox, in a fixed number of queries."""

from collections.abc import Collection, Iterable
from typing import cast

from django.conf import settings
from django.db.models import Count, Sum
from django.utils import translation
from typing_extensions import TypedDict

from games import features, models
from games.engine import Game, Person, Viewer, view
from games.engine.inbox import Kind, Task, tasks
from games.features import Errand
from games.models.fields import is_id
from games.play.queries.clocks import load_with_owed_time
from games.play.queries.lists import Summary, summary_of
from games.play.queries.viewers import viewers_of
from games.runtime import clock
from games.runtime.clock import as_seconds
from games.runtime.language import shown_name

MOST_ITEMS = 50


class InboxItem(TypedDict):
    """`task` is what a `your_move` asks for. `solved_in` is the rows that an `attempt` took.

    `expires_at` is the state's. `invitee` names whoever declined an offer, or let it lapse.
    `league` names the league in which the game is a match.
    """

    kind: Kind
    game: str
    at: float
    task: Task | None
    rematch: bool
    winners: list[int] | None
    end_reason: str | None
    solved_in: int | None
    expires_at: float | None
    invitee: str | None
    league: str | None
    summary: Summary


class Inbox(TypedDict):
    """`count` includes the errands, and any items beyond the newest 50. `older` has the moves and
    offers among those items.
    """

    items: list[InboxItem]
    older: list[InboxItem]
    errands: list[Errand]
    count: int


def count(player: str, but_game: str = "") -> int:
    return _count_items(player, but_game) + len(errands_of([player], clock.now())[player])


def errands_of(players: Collection[str], now: float) -> dict[str, list[Errand]]:
    """Return each player's errands: the inbox entries that features add, apart from games."""
    found = [each.errands(players, now) for each in features.installed() if each.errands]
    return {player: [one for part in found for one in part.get(player, ())] for player in players}


def _count_items(player: str, but_game: str = "") -> int:
    items = models.InboxItem.objects.filter(player=player, game__damage=None)
    return (items.exclude(game=but_game) if is_id(but_game) else items).count()


def inbox_of(player: str, now: float) -> Inbox:
    items = models.InboxItem.objects.filter(player=player, game__damage=None).order_by("-at", "-id")
    newest = list(items[:MOST_ITEMS])
    is_full = len(newest) == MOST_ITEMS
    rest = items.exclude(id__in=[item.id for item in newest])
    older = list(rest.filter(kind__in=("your_move", "offer"))) if is_full else []
    games = load_with_owed_time(item.game_id for item in (*newest, *older))
    invited, viewers = invitees(games.values()), viewers_of(games.values(), player)
    leagues = _league_names(games.values())

    def item(row: models.InboxItem, key: str) -> InboxItem:
        return _item(row, games[key], viewers[key], invited.get(key), leagues.get(key), now)

    def shown(rows: list[models.InboxItem]) -> list[InboxItem]:
        sound = (row for row in rows if row.game_id in games)
        return [item(row, row.game_id) for row in sound]

    first, errands = shown(newest), errands_of([player], now)[player]
    return {
        "items": first,
        "older": shown(older),
        "errands": errands,
        "count": (_count_items(player) if is_full else len(first)) + len(errands),
    }


def _league_names(games: Iterable[Game]) -> dict[str, str]:
    ids = [game.id for game in games if game.is_league_match]
    return dict(models.LeagueMatch.objects.filter(game__in=ids).values_list("game", "league__name"))


def invitees(games: Iterable[Game]) -> dict[str, Person]:
    """Return the invitee who never joined, for each game that ended with one seat kept."""
    absent = {
        game.id: [player for player in game.invited if game.seat_of(player) is None]
        for game in games
        if game.ended and not game.rounds
    }
    awaited = {game_id: ids[0] for game_id, ids in absent.items() if len(ids) == 1}
    found = models.Player.objects.filter(erased=False).in_bulk(set(awaited.values()))
    return {game_id: found[key].person for game_id, key in awaited.items() if key in found}


def fingerprints(ids: Collection[str]) -> dict[str, int]:
    """Return a number for each player that changes when their inbox or one of its games does."""
    items = models.InboxItem.objects.filter(player__in=ids).values_list("player")
    sums = items.annotate(Count("id"), Sum("id"), Sum("game__version"))
    of_games = {player: tuple(rest) for player, *rest in sums}
    # One language is used, so that the number does not depend on whose request is being served.
    with translation.override(settings.LANGUAGE_CODE):
        errands = errands_of(ids, clock.now())
    return {player: hash((of_games.get(player), repr(errands[player]))) for player in ids}


def _item(
    item: models.InboxItem,
    game: Game,
    viewer: Viewer,
    invitee: Person | None,
    league: str | None,
    now: float,
) -> InboxItem:
    state = view(game, viewer, now)
    solved = item.kind == "attempt" and state["winners"]
    return {
        "kind": cast(Kind, item.kind),
        "game": game.id,
        "at": as_seconds(item.at),
        "task": tasks(game).get(item.player_id),
        "rematch": game.previous is not None,
        "winners": state["winners"],
        "end_reason": state["end_reason"],
        "solved_in": len(state["rounds"][0]["boards"][0]["rows"]) if solved else None,
        "expires_at": state["expires_at"],
        "invitee": shown_name(invitee.name, invitee.bot) if invitee else None,
        "league": league,
        "summary": summary_of(game, state, watchers=0),
    }
