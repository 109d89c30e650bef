"""Counting a league match against the limits on new games."""

from games.clubs.actions import league_matches
from games.clubs.actions.leagues import read_league
from games.clubs.queries.leagues import match_between
from games.models import Player
from games.models.fields import is_id
from games.play.actions.locking import Started
from games.play.limits import spend_game


def start_match(league_id: str, player: Player, rival_id: str, now: float) -> Started:
    """Start a match, counting it against the limit on new games unless it has already begun."""
    league, _ = read_league(league_id, player, now)
    match = match_between(league, player.id, rival_id) if is_id(rival_id) else None
    if not (match and (match.is_open or match.outcome)):
        spend_game(player.id)
    return league_matches.start_match(league_id, player, rival_id, now)
