"""Reading a league: who is in it, which of its matches count, and its table."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from django.db.models import Count, Q, QuerySet, Sum

from games.clubs.queries.members import members_of, places_of
from games.engine.leagues import Standing, level_groups, ranked
from games.engine.names import name_key
from games.engine.refusals import NotFound
from games.models import InboxItem, League, LeagueMatch, Member, Player
from games.models.fields import is_id
from games.records.queries.daily import end_of

Verdict = Literal["won", "drawn", "lost"]


class Entrants:
    """A league's players, in order of name. A match counts only if `may_meet` allows its pair."""

    def __init__(self, players: Iterable[Player], leaders: Iterable[str] = ()) -> None:
        self.players = {player.id: player for player in players}
        self._leaders = set(leaders)
        self._with_cards = {key for key, player in self.players.items() if player.has_card}

    @classmethod
    def among(cls, members: Sequence[Member]) -> "Entrants":
        leaders = (member.player_id for member in members if member.leads)
        return cls((member.player for member in members), leaders)

    def may_meet(self, one: str, other: str) -> bool:
        # A leader holds the cards, and so could play both sides of a match with a card member.
        return (
            one != other
            and one in self.players
            and other in self.players
            and not (one in self._leaders and other in self._with_cards)
            and not (other in self._leaders and one in self._with_cards)
        )

    def struck(self) -> Q:
        """Return a filter for the matches whose pair may not meet."""
        return (
            ~Q(challenger__in=list(self.players))
            | ~Q(rival__in=list(self.players))
            | Q(challenger__in=self._leaders, rival__in=self._with_cards)
            | Q(rival__in=self._leaders, challenger__in=self._with_cards)
        )

    def has_rivals(self, player: str) -> bool:
        return any(self.may_meet(player, other) for other in self.players)


class Seen(NamedTuple):
    """A match from one player's side."""

    match: LeagueMatch
    rival: str
    verdict: Verdict | None
    score: tuple[int, int]


def league_for(league_id: str, viewer: Player | None) -> tuple[League, Member]:
    """Return a league and the viewer's membership of its club. Non-members get `NotFound`."""
    league = League.objects.filter(id=league_id).first() if is_id(league_id) else None
    member = places_of(viewer).filter(club=league.club_id).first() if league else None
    if league is None or member is None:
        raise NotFound("There is no such league.")
    league.club = member.club
    return league, member


def closes_at(league: League) -> float:
    return end_of(league.ends).timestamp()


def entrants_of(league: League, members: Sequence[Member] | None = None) -> Entrants:
    """Return the club's members or, once the league has ended, those who were members then."""
    if league.ended_at is None:
        return Entrants.among(members or members_of(league.club))
    players = Player.objects.filter(ended_leagues__league=league).order_by("created_at", "id")
    return Entrants(sorted(players, key=lambda player: name_key(player.name)))


def table_of(league: League, entrants: Entrants) -> list[Standing]:
    """Return the table, best first. The database adds it up, since there may be 19,900 matches."""
    decided = LeagueMatch.objects.exclude(outcome="")
    counted = decided.filter(league=league).exclude(entrants.struck())
    lines = {player: Standing(player) for player in entrants.players}
    sides = _totals(counted, "challenger", "rival"), _totals(counted, "rival", "challenger")
    for player, *figures in sides[0].union(sides[1], all=True):
        lines[player].add(*figures)
    groups = level_groups(lines.values())
    within = [Q(league=league, challenger__in=group, rival__in=group) for group in groups]
    meetings = decided.filter(Q(*within, _connector=Q.OR)) if within else decided.none()
    rows = meetings.values_list("challenger", "rival", "outcome")
    return ranked(list(lines.values()), [row for row in rows if entrants.may_meet(*row[:2])])


def _totals(matches: QuerySet[LeagueMatch], side: str, other: str) -> QuerySet[Any]:
    """Return each player's wins, draws, losses, rows and boards on one side of these matches."""
    return matches.values_list(side).annotate(
        won=Count("outcome", filter=Q(outcome=side)),
        drawn=Count("outcome", filter=Q(outcome="draw")),
        lost=Count("outcome", filter=Q(outcome=other)),
        rows=Sum(f"{side}_rows"),
        boards=Sum(f"{side}_boards"),
    )


def matches_of(player: str) -> QuerySet[LeagueMatch]:
    return LeagueMatch.objects.filter(Q(challenger=player) | Q(rival=player))


def match_between(league: League, one: str, other: str) -> LeagueMatch | None:
    return league.matches.filter(challenger__in=(one, other), rival__in=(one, other)).first()


def seen_by(player: str, match: LeagueMatch) -> Seen:
    challenged = player == match.challenger_id
    verdicts: dict[str, Verdict] = {
        "challenger": "won" if challenged else "lost",
        "rival": "lost" if challenged else "won",
        "draw": "drawn",
    }
    verdict = verdicts.get(match.outcome)
    if challenged:
        return Seen(match, match.rival_id, verdict, (match.challenger_score, match.rival_score))
    return Seen(match, match.challenger_id, verdict, (match.rival_score, match.challenger_score))


def waiting_for(member: Member) -> list[LeagueMatch]:
    """Return the club's matches that wait for this member's move or answer, oldest first."""
    items = InboxItem.objects.filter(player=member.player_id, kind__in=("your_move", "offer"))
    # The query starts from the member's few items, and not from all of the club's matches.
    waiting = LeagueMatch.objects.filter(game__in=items.values("game")).select_related("league")
    oldest_first = waiting.order_by("waiting_since", "pk")
    return [match for match in oldest_first if match.league.club_id == member.club_id]
