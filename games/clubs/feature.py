"""What the clubs feature adds to the site. `games.features.Feature` explains each field."""

from games import models
from games.clubs.actions import league_matches, players, restoring
from games.clubs.actions import tasks as task_actions
from games.clubs.actions.leagues import end_by_id
from games.clubs.admin.leagues import LeagueAdmin
from games.clubs.admin.members import ClubAdmin, MemberAdmin
from games.clubs.api import leagues as leagues_api
from games.clubs.api import members as members_api
from games.clubs.api import progress as progress_api
from games.clubs.api import tasks as tasks_api
from games.clubs.downloads.leagues import own_matches
from games.clubs.downloads.members import own_clubs
from games.clubs.downloads.progress import task_records
from games.clubs.queries.errands import errands_of
from games.clubs.queries.parties import held_by_clubs
from games.clubs.queries.tasks import games_of_open_tasks
from games.clubs.views import cards, club, joining, leagues, members, parties, progress, tasks
from games.features import Feature, JobKind, PlayerRows, Spared
from games.runtime import clock
from games.store import tombstones

feature = Feature(
    pages=[
        *joining.urlpatterns,
        *club.urlpatterns,
        *members.urlpatterns,
        *cards.urlpatterns,
        *leagues.urlpatterns,
        *tasks.urlpatterns,
        *parties.urlpatterns,
        *progress.urlpatterns,
    ],
    ways_in=["card", "card/out", "clubs/join/<str:code>"],
    api=[
        members_api.router,
        leagues_api.router,
        tasks_api.router,
        progress_api.router,
    ],
    admin={
        models.Club: ClubAdmin,
        models.Member: MemberAdmin,
        models.League: LeagueAdmin,
    },
    downloads={
        "clubs.csv": own_clubs,
        "leagues.csv": own_matches,
        "tasks.csv": task_records,
    },
    errands=errands_of,
    jobs={"league_end": JobKind(lambda job: end_by_id(job.subject, clock.now()))},
    player_rows=[
        PlayerRows(models.Member, "player", at_merge="move", at_erasure="delete"),
        # `merge_matches` moves matches. They survive erasure, so that an ended table still adds up.
        PlayerRows(models.LeagueEntrant, "player", at_merge="move", at_erasure="keep"),
        PlayerRows(models.LeagueMatch, "challenger", at_merge="keep", at_erasure="keep"),
        PlayerRows(models.LeagueMatch, "rival", at_merge="keep", at_erasure="keep"),
        PlayerRows(
            models.TaskWork, "player", at_merge="move", at_erasure="delete", at_purge="delete"
        ),
    ],
    carried={
        "replaced cards": tombstones.carried("club_card", restoring.end_cards),
        "old links to clubs": tombstones.carried("club_link", restoring.end_links),
        "ended places in clubs": tombstones.carried("club_place", restoring.end_places),
    },
    lock=players.lock_clubs_of,
    at_ban=players.leave_unless_ban_ends,
    at_erasure=players.leave_all,
    after_merge=players.drop_doubled_places,
    before_merge=players.prepare_merge,
    at_games_change=league_matches.follow_games,
    at_games_end=task_actions.count_games,
    at_puzzle_solved=task_actions.count_puzzle,
    game_origin=lambda state: leagues.origin_of(state) or tasks.origin_of(state),
    counts_result=league_matches.is_match,
    at_void=league_matches.forget_result,
    spared_games=[
        Spared(league_matches.in_running_league, "It is a match in a league that has not ended."),
        Spared(games_of_open_tasks, "It is part of a club’s task that has not ended."),
    ],
    spared_parties=[Spared(held_by_clubs, "A club keeps its results for as long as it exists.")],
)
