"""The contents of a preview picture. `drawing.py` gets only these, so it cannot leak a secret."""

from typing import NamedTuple

from games.engine import Game, Rules, Viewer, view
from games.sharing.words.previews import telling_boards

WIDTH, HEIGHT = 800, 420
# Any more would be too small to see in a chat, so a longer board shows its last guesses.
MOST_GUESSES = 12
# Pictures show only what a player who is still trying the code may see. Anyone can see them in a
# chat, including a player whose attempt is still open after a daily code or challenge has closed.
READER = Viewer(None, "trying")


class Guess(NamedTuple):
    """A guess that is face down has no `code`, and one whose keys are hidden has no `keys`."""

    code: str | None
    keys: tuple[int, int] | None


class Panel(NamedTuple):
    secret: str | None = None
    guesses: tuple[Guess, ...] = ()
    won: bool = False


class Scene(NamedTuple):
    pegs: int
    colours: int
    panels: tuple[Panel, ...]


def empty_scene(rules: Rules) -> Scene:
    """Return a board with a hidden code and no guesses, as an invitation or challenge has."""
    return Scene(rules.pegs, rules.colours, (Panel(),))


def scene_of(game: Game, now: float) -> Scene:
    state = view(game, READER, now)
    # Spectators of a public race see guesses that its players may not, and a player can be in the
    # chat. So no colour is shown until the game has ended.
    coloured = game.ended
    winners = [] if state["voided"] else state["winners"] or []
    panels = tuple(
        Panel(
            board["secret"] if coloured else None,
            tuple(
                Guess(
                    row["code"] if coloured else None,
                    None if row["exact"] is None else (row["exact"], row["misplaced"] or 0),
                )
                for row in board["rows"][-MOST_GUESSES:]
            ),
            board["seat"] in winners,
        )
        for _round, board in telling_boards(state)
    )
    empty = empty_scene(game.options.rules)
    return empty._replace(panels=panels) if panels else empty
