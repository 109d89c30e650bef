"""Starting, ending and deleting a league."""

from collections.abc import Sequence
from datetime import date

from django.db.models import Q

from games import store
from games.clubs.actions.clubs import LONGEST_CLUB_NAME
from games.clubs.actions.league_matches import call_off_matches, columns_of
from games.clubs.actions.locking import lock_as_leader, lock_club
from games.clubs.queries.leagues import closes_at, entrants_of, league_for
from games.engine import Options
from games.engine.leagues import result_at_the_end
from games.engine.names import clean_name
from games.engine.options import flatten
from games.engine.refusals import BadRequest
from games.jobs import actions as jobs
from games.models import League, LeagueEntrant, LeagueMatch, Member, Player
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic
from games.store import downtime
from games.web.days import WESTMOST, day_of

MOST_RUNNING = 20
LATEST_END = date(2999, 12, 31)
# A league's last matches are settled this many at a time, so that other games are not held up.
BATCH = 50


@atomic
def start_league(
    club_id: str, asking: Player, name: str, ends: date, options: Options, now: float
) -> League:
    club = lock_as_leader(club_id, asking).club
    if not day_of(now, WESTMOST) <= ends <= LATEST_END:
        raise BadRequest("Choose a last day from today onwards, before the year 3000.")
    if club.leagues.filter(ended_at=None).count() >= MOST_RUNNING:
        raise BadRequest("A club can have at most %(most)s leagues at a time.", most=MOST_RUNNING)
    league = club.leagues.create(
        name=clean_name(name, LONGEST_CLUB_NAME),
        options=flatten(options),
        ends=ends,
        created_at=as_datetime(now),
    )
    jobs.add("league_end", league.id, closes_at(league))
    return league


@atomic
def delete_league(league_id: str, asking: Player, now: float) -> None:
    league, _ = league_for(league_id, asking)
    lock_as_leader(league.club_id, asking)
    call_off_matches(league.matches.all(), "left", now)
    league.delete()


def read_league(league_id: str, viewer: Player | None, now: float) -> tuple[League, Member]:
    """Return a league and the viewer's membership. A league that is past its end is ended first."""
    league, member = league_for(league_id, viewer)
    end_if_due(league, now)
    return league, member


def end_by_id(league_id: str, now: float) -> None:
    if league := League.objects.filter(id=league_id).first():
        end_if_due(league, now)


def end_if_due(league: League, now: float) -> None:
    """End a league whose last date has ended everywhere. Two processes may do this at once."""
    if league.ended_at or now < closes_at(league):
        return
    downtime.catch_up(now)
    lapsed = Q(outcome="", game__end_reason="idle")
    unfinished = list(league.matches.filter(Q(is_open=True) | lapsed).values_list("pk", flat=True))
    for start in range(0, len(unfinished), BATCH):
        _settle(league, unfinished[start : start + BATCH], now)
    _fix_table(league, now)


@atomic
def _settle(league: League, match_ids: Sequence[int], now: float) -> None:
    lock_club(league.club_id)
    undecided = LeagueMatch.objects.filter(pk__in=match_ids, outcome="")
    # The games are judged as stored, since a deadline after the league's end must not count.
    games = store.lock(undecided.filter(game__isnull=False).values_list("game", flat=True))
    results = {
        match.pk: result_at_the_end(game, match.waiting_since.timestamp(), closes_at(league))
        for match in undecided
        if (game := games.get(match.game_id or ""))
    }
    call_off_matches(undecided, "lapsed", now)
    for key in match_ids:
        if key in results:
            LeagueMatch.objects.filter(pk=key).update(**columns_of(results[key]))
    # This closes any match whose game is damaged, and so could not be loaded.
    undecided.update(is_open=False)


@atomic
def _fix_table(league: League, now: float) -> None:
    """End the league and freeze its table, so that members who leave the club later stay in it."""
    lock_club(league.club_id)
    if League.objects.filter(id=league.id, ended_at=None).exists():
        # A match may have been started in the last moment, while the others were being settled.
        _settle(league, list(league.matches.filter(is_open=True).values_list("pk", flat=True)), now)
        entrants = entrants_of(league)
        league.matches.filter(entrants.struck()).delete()
        LeagueEntrant.objects.bulk_create(
            LeagueEntrant(league=league, player_id=player) for player in entrants.players
        )
        League.objects.filter(id=league.id).update(ended_at=as_datetime(closes_at(league)))
    league.ended_at = as_datetime(closes_at(league))
