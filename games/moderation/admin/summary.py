"""One-line summaries of games for the admin, limited to what the viewer may see."""

from typing import NamedTuple

from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games import store
from games.access.identity import player_id_of
from games.engine import PRESETS, Game, State, view
from games.engine.shapes import SeatView
from games.play.queries.viewers import viewers_of
from games.runtime import clock
from games.staff.search import BOARD_NAMES, ENDINGS
from games.staff.tags import duration

NAMES_SHOWN = 3
_PRESET_NAMES = {rules: BOARD_NAMES[name] for name, rules in PRESETS.items()}


class Summary(NamedTuple):
    id: str
    created_at: float | None
    kind: str
    players: SafeString
    result: str
    length: str


def summaries(request: HttpRequest, ids: list[str]) -> dict[str, Summary]:
    """Return the games' summaries by id, in order. An unreadable game is listed as damaged."""
    games, now = store.load(ids), clock.now()
    viewers = viewers_of(games.values(), player_id_of(request), in_every_club=True)
    found = {key: summary(game, view(game, viewers[key], now)) for key, game in games.items()}
    return {
        key: found.get(key) or Summary(key, None, "–", SafeString("–"), "Damaged", "–")
        for key in ids
    }


def summary(game: Game, state: State) -> Summary:
    length = _length(game, state)
    return Summary(game.id, game.created_at, _kind(game), _players(state), _result(state), length)


def _kind(game: Game) -> str:
    options, rules = game.options, game.options.rules
    mode = game.shared.kind if game.shared else "party" if game.party else options.mode
    board = _PRESET_NAMES.get(rules, f"Custom {rules.pegs}×{rules.colours}")
    rated, slow = options.rated and not game.voided, options.pace == "slow"
    return f"{'rated ' * rated}{'slow ' * slow}{mode}".capitalize() + f" · {board}"


def winners_of(state: State) -> list[int]:
    """Return the winning seats, or [] for a void game or a draw among all its players."""
    winners = state["winners"] or []
    return [] if state["voided"] or 1 < len(winners) == len(state["seats"]) else winners


def _players(state: State) -> SafeString:
    """Return the leading players' names in order of standing, with the winners in bold."""
    winners = winners_of(state)
    seats = [(state["seats"][n], n in winners) for n in state["standings"][:NAMES_SHOWN]]
    unseen = len(state["seats"]) - NAMES_SHOWN
    names = format_html_join(", ", "{}", ((_name(seat, won),) for seat, won in seats))
    return format_html("{} and {} more", names, unseen) if unseen > 0 else names or SafeString("–")


def _name(seat: SeatView, won: bool) -> SafeString:
    name = format_html("<b><bdi>{}</bdi></b>" if won else "<bdi>{}</bdi>", seat["name"])
    return format_html('{} <span class="tag">bot</span>', name) if seat["bot"] else name


def _result(state: State) -> str:
    reason, winners = state["end_reason"], state["winners"]
    if reason is None:
        return f"Playing round {len(state['rounds'])}" if state["rounds"] else "Waiting"
    if state["voided"]:
        return "Void"
    if reason != "completed":
        return ENDINGS[reason]
    if state["facts"]["solo"]:
        return "Solved" if winners else "Not solved"
    if not winners:
        return "Nobody scored"
    best = sorted((seat["points"] for seat in state["seats"]), reverse=True)
    parted = "" if state["decided_by"] in (None, "points") else f", on {state['decided_by']}"
    return f"{'Won' if len(winners) == 1 else 'Shared'} {best[0]}–{best[1]}{parted}"


def _length(game: Game, state: State) -> str:
    if game.started_at is None:
        return "–"
    rows = sum(len(board["rows"]) for played in state["rounds"] for board in played["boards"])
    guesses = "1 guess" if rows == 1 else f"{rows} guesses"
    return f"{guesses} · {duration(game.ended_at - game.started_at)}" if game.ended_at else guesses
