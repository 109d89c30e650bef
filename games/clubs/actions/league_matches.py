"""Starting a league's matches, and keeping each match's row in step with its game."""

from django.db.models import Q, QuerySet

from games import engine
from games.clubs.actions.locking import lock_as_member
from games.clubs.queries.leagues import Entrants, closes_at, league_for, match_between
from games.clubs.queries.members import member_in, members_of
from games.engine import Game, clubs, invitations
from games.engine.leagues import Result, Side, result_of, went_unanswered
from games.engine.play import call_off
from games.engine.refusals import BadRequest, Forbidden, GameOver
from games.engine.state import EndReason
from games.features import Actors, Changes
from games.models import Club, League, LeagueMatch, Member, Player
from games.models.fields import is_id, new_id
from games.play.actions.invitations import check_may_ask
from games.play.actions.locking import Started, lock_games
from games.play.queries.invitations import obstacle
from games.runtime.clock import as_datetime
from games.runtime.randomness import RNG
from games.runtime.transactions import atomic


@atomic
def start_match(league_id: str, asking: Player, rival_id: str, now: float) -> Started:
    """Return the pair's one match. If they have none, or it was called off, invite the rival."""
    if not is_id(rival_id) or rival_id == asking.id:
        raise BadRequest("player must be the id of another member of the club.")
    # Both players are locked, so if both tap at once the second finds the first one's invitation.
    member = lock_as_member(league_for(league_id, asking)[0].club_id, asking, rival_id)
    league, _ = league_for(league_id, member.player)
    rival = member_in(member.club, rival_id)
    if not Entrants.among([member, rival]).may_meet(member.player_id, rival_id):
        raise Forbidden("A leader holds the cards, so cannot play a match against a card member.")
    match, earlier = match_between(league, member.player_id, rival_id), None
    if match and match.game_id:
        with lock_games([match.game_id], now) as locked:
            earlier = locked.get(match.game_id)
        # The game may have ended just now, at a deadline or by a move.
        match.refresh_from_db()
        if match.is_open or match.outcome:
            return Started(earlier, fresh=False)
    if league.ended_at or now >= closes_at(league):
        raise GameOver("This league has ended.")
    # Only unanswered invitations limit a new one. Declining a friendly game does not block a match.
    if match and obstacle(member.player_id, rival_id, now) == "unanswered":
        check_may_ask(member.player.person, [rival_id], now)
    game = _invite(league, member, rival, now)
    asks_again = match and match.challenger_id == member.player_id
    # A rival who let the last invitation lapse has been keeping the challenger waiting since then.
    still_waits = asks_again and earlier and went_unanswered(earlier)
    match = match or LeagueMatch(league=league)
    if not still_waits:
        match.waiting_since = as_datetime(now)
    match.challenger, match.rival = member.player, rival.player
    match.game_id, match.is_open = game.id, True
    match.save()
    return Started(game, fresh=True)


def _invite(league: League, member: Member, rival: Member, now: float) -> Game:
    game = engine.new_game(new_id(), league.match_options, member.player.person, now, RNG)
    game = clubs.for_members(invitations.invite(game, rival.player.person), league.club_id)
    with lock_games([], now) as locked:
        locked.actors.add((game.id, member.player_id))
        return locked.put(game)


def columns_of(result: Result | None) -> dict[str, object]:
    """Return the column values for a closed match. A `result` of None means it was called off."""
    sides = (result.challenger, result.rival) if result else (Side(), Side())
    return {
        "is_open": False,
        "outcome": result.outcome if result else "",
        "cause": result.cause if result else "",
        **{
            f"{who}_{figure}": value
            for who, side in zip(("challenger", "rival"), sides, strict=True)
            for figure, value in side._asdict().items()
        },
    }


def follow_games(changes: Changes, actors: Actors, now: float) -> None:
    """Store a match's result when its game ends, and until then the time of its latest move."""
    for old, new in changes:
        if old is None or not new.is_league_match:
            continue
        match = LeagueMatch.objects.filter(game=new.id, is_open=True)
        if new.ended:
            match.update(**columns_of(result_of(new)))
        elif not new.kept_for and any(game_id == new.id for game_id, _ in actors):
            match.update(waiting_since=as_datetime(now))


def call_off_matches(matches: QuerySet[LeagueMatch], reason: EndReason, now: float) -> None:
    """Call off the games of those of these matches that are open. Their club must be locked."""
    in_play = matches.filter(is_open=True, game__isnull=False)
    if ids := list(in_play.values_list("game", flat=True)):
        with lock_games(ids, now) as locked:
            for game in locked:
                if not game.ended:
                    locked.put(call_off(game, now, reason))


def call_off_struck_matches(club: Club, now: float) -> None:
    """Call off each open match that no longer counts, after a member has left or become a leader.

    Finished matches need no change, because a table leaves out every pair that may not meet.
    """
    running = LeagueMatch.objects.filter(league__club=club, league__ended_at=None)
    call_off_matches(running.filter(Entrants.among(members_of(club)).struck()), "left", now)


def in_running_league(now: float) -> Q:
    running = LeagueMatch.objects.filter(league__ended_at=None, game__isnull=False)
    return Q(id__in=running.values("game"))


def is_match(game_id: str) -> bool:
    return LeagueMatch.objects.filter(game=game_id).exists()


def forget_result(game_id: str, now: float) -> None:
    """Take a voided game's result out of its table. The pair can then begin again."""
    LeagueMatch.objects.filter(game=game_id).update(**columns_of(None))
