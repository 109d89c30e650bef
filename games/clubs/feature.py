"""What the clubs feature adds to the site. `games.features.Feature` explains each field."""

from games import models
from games.clubs.actions import league_matches, league_players
from games.clubs.actions.leagues import end_by_id
from games.clubs.admin.leagues import LeagueAdmin
from games.clubs.api import leagues as leagues_api
from games.clubs.api import members as members_api
from games.clubs.downloads.leagues import own_matches
from games.clubs.views import club, leagues
from games.features import Feature, JobKind, PlayerRows, Spared
from games.runtime import clock

feature = Feature(
    pages=[
        *club.urlpatterns,
        *leagues.urlpatterns,
    ],
    api=[
        members_api.router,
        leagues_api.router,
    ],
    admin={
        models.League: LeagueAdmin,
    },
    downloads={
        "leagues.csv": own_matches,
    },
    jobs={"league_end": JobKind(lambda job: end_by_id(job.subject, clock.now()))},
    player_rows=[
        PlayerRows(models.Member, "player", at_merge="move", at_erasure="delete"),
        # `merge_matches` moves matches. An erased player's stay, so that an ended table adds up.
        PlayerRows(models.LeagueEntrant, "player", at_merge="move", at_erasure="keep"),
        PlayerRows(models.LeagueMatch, "challenger", at_merge="keep", at_erasure="keep"),
        PlayerRows(models.LeagueMatch, "rival", at_merge="keep", at_erasure="keep"),
    ],
    before_merge=league_players.merge_matches,
    at_games_change=league_matches.follow_games,
    game_origin=leagues.origin_of,
    counts_result=league_matches.is_match,
    at_void=league_matches.forget_result,
    spared_games=[
        Spared(league_matches.in_running_league, "It is a match in a league that has not ended."),
    ],
)
