"""What waits for a player, in a fixed number of queries."""

from collections.abc import Collection
from typing import cast

from django.db.models import Count, Sum
from typing_extensions import TypedDict

from games import models, store
from games.engine import Game, Viewer, view
from games.engine.inbox import Kind, Task, tasks
from games.models.fields import is_id
from games.queries.lists import Summary, summary_of
from games.runtime.clock import as_seconds

MOST_ITEMS = 50


class InboxItem(TypedDict):
    """`task` is what a `your_move` asks for. `solved_in` is the rows that an `attempt` took."""

    kind: Kind
    game: str
    at: float
    task: Task | None
    rematch: bool
    winners: list[int] | None
    end_reason: str | None
    solved_in: int | None
    summary: Summary


class Inbox(TypedDict):
    """`count` includes any items beyond the newest 50."""

    items: list[InboxItem]
    count: int


def count(player: str, but_game: str = "") -> int:
    items = models.InboxItem.objects.filter(player=player, game__damage=None)
    return (items.exclude(game=but_game) if is_id(but_game) else items).count()


def inbox_of(player: str, now: float) -> Inbox:
    items = models.InboxItem.objects.filter(player=player, game__damage=None).order_by("-at", "-id")
    newest = list(items[:MOST_ITEMS])
    games = store.load(item.game_id for item in newest)
    shown = [_item(item, games[item.game_id], now) for item in newest if item.game_id in games]
    return {"items": shown, "count": count(player) if len(newest) == MOST_ITEMS else len(shown)}


def fingerprints(ids: Collection[str]) -> dict[str, int]:
    """A number for each inbox that changes whenever it, or any of its games, does."""
    items = models.InboxItem.objects.filter(player__in=ids).values_list("player")
    sums = items.annotate(Count("id"), Sum("id"), Sum("game__version"))
    return dict.fromkeys(ids, 0) | {player: hash(tuple(rest)) for player, *rest in sums}


def _item(item: models.InboxItem, game: Game, now: float) -> InboxItem:
    state = view(game, Viewer(item.player_id), now)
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
        "summary": summary_of(game, state, watchers=0),
    }
