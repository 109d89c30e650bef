"""Reading games with the deadlines that they will have once their downtime is given back."""

from collections.abc import Iterable

from games import store
from games.engine import Game
from games.engine.downtime import give_back
from games.engine.values import replace
from games.queries.downtime import stored_total


def load_with_owed_time(ids: Iterable[str]) -> dict[str, Game]:
    """A stored deadline moves only when its game is next locked. This writes nothing."""
    games = store.load(ids)
    total = stored_total() if games else 0
    return {
        key: replace(give_back(game, total), version=game.version) for key, game in games.items()
    }
