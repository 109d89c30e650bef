"""The lines and cells of a league's table, as its own page and its club's page show it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, pgettext, pgettext_lazy

from games.clubs.queries.leagues import Entrants, Seen, matches_of, seen_by, table_of
from games.engine.leagues import Standing
from games.models import League
from games.templatetags.names import name_of
from games.web.labels import kind_name
from games.web.names import isolated

# Wide screens show a column per player up to this many players. Larger leagues show just one.
MOST_COLUMNS = 8
_VERDICTS = {
    "won": pgettext_lazy("a league match", "Won"),
    "drawn": pgettext_lazy("a league match", "Drew"),
    "lost": pgettext_lazy("a league match", "Lost"),
}


class Line(NamedTuple):
    """`match` is the chosen player's match against this one. `cells` has None for oneself."""

    standing: Standing
    name: str
    match: SafeString | None
    cells: Sequence[SafeString | None]


class LeagueTable:
    """A league as one member sees it, with a column for the matches of one chosen player."""

    def __init__(
        self, league: League, entrants: Entrants, viewer: str, chosen: str, waiting: Collection[int]
    ) -> None:
        self.league, self.viewer = league, viewer
        self.mode = kind_name(league.options["mode"])
        self._entrants, self._waiting = entrants, waiting
        # A teacher whose pupils all have cards can play nobody, and needs no line.
        ranked = table_of(league, entrants)
        self._ranked = [line for line in ranked if entrants.has_rivals(line.player)]
        self.size = len(self._ranked)
        self._names = {line.player: name_of(entrants.players[line.player]) for line in self._ranked}
        self.chosen = next((each for each in (chosen, viewer) if each in self._names), None)
        self.chosen_name = self._names.get(self.chosen or "")
        self._columns = list(self._names) if self.size <= MOST_COLUMNS else []
        self.headings = [self._names[player] for player in self._columns]
        if self._columns:
            matches = league.matches.filter(challenger__in=self._columns)
        else:
            matches = matches_of(self.chosen or "").filter(league=league)
        self._matches = {
            frozenset((match.challenger_id, match.rival_id)): match for match in matches
        }

    def lines(self) -> list[Line]:
        return [self._line(standing) for standing in self._ranked]

    def top_lines(self) -> list[Line]:
        """Return the first few lines, and the viewer's own."""
        return [
            self._line(standing)
            for number, standing in enumerate(self._ranked)
            if number < MOST_COLUMNS or standing.player == self.viewer
        ]

    def _line(self, standing: Standing) -> Line:
        player = standing.player
        match = self._cell(self.chosen, player, in_words=True) if self.chosen else None
        cells = [self._cell(player, rival) for rival in self._columns]
        return Line(standing, self._names[player], match, cells)

    def _cell(self, player: str, rival: str, *, in_words: bool = False) -> SafeString | None:
        if not self._entrants.may_meet(player, rival):
            return None
        match, own = self._matches.get(frozenset((player, rival))), player == self.viewer
        if match and match.outcome:
            return _result(seen_by(player, match), in_words)
        if match and match.is_open:
            if own and match.pk in self._waiting:
                return _link(match.game_id, gettext("Your move"), "button small primary")
            begun = gettext("Their move") if own else pgettext("a league match", "Begun")
            return _link(match.game_id, begun, "muted")
        if own and not self.league.ended_at:
            return format_html(
                '<button class="button small primary" name="player" value="{}" aria-label="{}">'
                "{}</button>",
                rival,
                gettext("Play against %(name)s") % {"name": isolated(self._names[rival])},
                pgettext("start a league match", "Play"),
            )
        return _with_words("·", gettext("Not played"))


def _result(seen: Seen, in_words: bool) -> SafeString:
    own, other = seen.score
    by_score = "won" if own > other else "lost" if own < other else "drawn"
    verdict, score = str(_VERDICTS[seen.verdict or "drawn"]), f"{own}–{other}"
    # After a tie-break or a resignation, the score would not show who won.
    shown = verdict
    if by_score == seen.verdict:
        shown = f"{verdict} {score}" if in_words else _with_words(score, f"{verdict} {score}")
    return _link(seen.match.game_id, shown, f"league-{seen.verdict}")


def _with_words(shown: str, spoken: str) -> SafeString:
    markup = '<span aria-hidden="true">{}</span><span class="visually-hidden">{}</span>'
    return format_html(markup, shown, spoken)


def _link(game_id: str | None, label: str, look: str) -> SafeString:
    if game_id is None:
        return format_html('<span class="{}">{}</span>', look, label)
    return format_html('<a class="{}" href="/g/{}">{}</a>', look, game_id, label)
