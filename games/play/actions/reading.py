"""Reading a game. This can write, since it settles overdue deadlines and records presence."""

from games import features, store
from games.engine import Game, State, Viewer, view
from games.engine.timers import wakes_at
from games.models import Player
from games.play.actions import presence
from games.play.actions.locking import lock_games
from games.play.queries.viewers import viewer_of
from games.runtime import clock
from games.runtime.transactions import retried
from games.store import downtime


@retried
def settled(game_id: str, now: float) -> Game:
    """Return the game after carrying out any overdue deadline. This checks no permissions."""
    game = store.load_one(game_id)
    due = wakes_at(game)
    if due is not None and (due <= now or game.downtime != downtime.total()):
        # If somebody else holds the game, they are settling it.
        with lock_games([game_id], now, wait=False) as locked:
            game = next(iter(locked), game)
    return game


@retried
def read_game(game_id: str, player: str | None, now: float) -> tuple[Game, Viewer]:
    game = settled(game_id, now)
    viewer = viewer_of(game, player)
    presence.note_request(game, player, now)
    return game, viewer


def open_game(game_id: str, player: str | None, now: float) -> tuple[Game, Viewer]:
    """Read a game that the player has opened, and remove its result from their inbox."""
    game, viewer = read_game(game_id, player, now)
    for feature in features.installed():
        feature.at_game_opened(game, player)
    return game, viewer


@retried
def read_for_screen(game_id: str, player: str | None, now: float) -> tuple[Game, Viewer]:
    """Read a game for a big screen. That does not count as its owner opening or attending it."""
    game = settled(game_id, now)
    return game, viewer_of(game, player)._replace(big_screen=True)


def state_for(
    game_id: str, player: Player | None, *, peek: bool = False, tv: bool = False
) -> State:
    now, read = clock.now(), read_for_screen if tv else read_game if peek else open_game
    return view(*read(game_id, player.id if player else None, now), now)
