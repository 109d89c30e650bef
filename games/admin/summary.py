"""A game in one line, as a spectator sees it."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games import store
from games.engine import PRESETS, SPECTATOR, Game, State, view
from games.engine.shapes import SeatView
from games.queries.search import BOARD_NAMES, ENDINGS
from games.runtime import clock
from games.templatetags.staff import duration

NAMES_SHOWN = 3
_PRESET_NAMES = {rules: BOARD_NAMES[name] for name, rules in PRESETS.items()}


class Glance(NamedTuple):
    id: str
    created_at: float
    kind: str
    players: SafeString
    result: str
    length: str


def glances(ids: Iterable[str]) -> dict[str, Glance]:
    now = clock.now()
    return {key: glance(game, view(game, SPECTATOR, now)) for key, game in store.load(ids).items()}


def glance(game: Game, state: State) -> Glance:
    length = _length(game, state)
    return Glance(game.id, game.created_at, _kind(game), _players(state), _result(state), length)


def _kind(game: Game) -> str:
    options, rules = game.options, game.options.rules
    mode = game.shared.kind if game.shared else options.mode
    board = _PRESET_NAMES.get(rules, f"Custom {rules.pegs}×{rules.colours}")
    return f"{'rated ' * options.rated}{mode}".capitalize() + f" · {board}"


def _players(state: State) -> SafeString:
    """The winners in bold, and first if there is not room for all."""
    seats = [(seat, n in (state["winners"] or ())) for n, seat in enumerate(state["seats"])]
    unseen = len(seats) - NAMES_SHOWN
    if unseen > 0:
        seats = sorted(seats, key=lambda pair: not pair[1])[:NAMES_SHOWN]
    names = format_html_join(", ", "{}", ((_name(seat, won),) for seat, won in seats))
    return format_html("{} and {} more", names, unseen) if unseen > 0 else names or SafeString("–")


def _name(seat: SeatView, won: bool) -> SafeString:
    name = format_html("<b><bdi>{}</bdi></b>" if won else "<bdi>{}</bdi>", seat["name"])
    return format_html('{} <span class="tag">bot</span>', name) if seat["bot"] else name


def _result(state: State) -> str:
    reason, winners = state["end_reason"], state["winners"]
    if reason is None:
        return f"Playing round {len(state['rounds'])}" if state["rounds"] else "Waiting"
    if reason != "completed":
        return ENDINGS[reason]
    if state["mode"] == "solo":
        return "Solved" if winners else "Not solved"
    if not winners:
        return "Nobody scored"
    best = sorted((seat["points"] for seat in state["seats"]), reverse=True)
    return f"{'Won' if len(winners) == 1 else 'Shared'} {best[0]}–{best[1]}"


def _length(game: Game, state: State) -> str:
    if game.started_at is None:
        return "–"
    rows = sum(len(board["rows"]) for played in state["rounds"] for board in played["boards"])
    guesses = "1 guess" if rows == 1 else f"{rows} guesses"
    return f"{guesses} · {duration(game.ended_at - game.started_at)}" if game.ended_at else guesses
