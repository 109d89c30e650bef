"""What the play feature adds to the site. `games.features.Feature` explains each field."""

from games import models
from games.features import Feature, JobKind, PlayerRows, Step
from games.play import downloads, views
from games.play.actions import players, series
from games.play.api import games, presence
from games.play.jobs import clocks
from games.play.jobs.bots import Bots
from games.play.queries.lists import Lobby
from games.play.queries.presence import PresenceFrame
from games.play.sockets.game import GameConsumer
from games.play.sockets.lobby import LobbyConsumer, lobby
from games.store.downtime import step_back

_FILES = {
    "games.json": downloads.states,
    "games.csv": downloads.game_records,
    "guesses.csv": downloads.guess_records,
}


def _follow_the_clock(before: float, now: float) -> None:
    step_back(models.Seat, "last_seen", before, now)
    step_back(models.BotClaim, "until", before, now)


feature = Feature(
    pages=views.urlpatterns,
    api=[games.router, presence.router],
    downloads={name: downloads.of_own_games(export) for name, export in _FILES.items()},
    staff_downloads={name: downloads.of_games_of(export) for name, export in _FILES.items()},
    sockets={r"^ws/games/(?P<game_id>[a-z0-9]{1,20})$": GameConsumer, r"^ws/lobby$": LobbyConsumer},
    hubs=[GameConsumer.hub],
    frames=[PresenceFrame, Lobby],
    jobs={"second_try": JobKind(lambda job: players.release_second_try(job.subject))},
    steps=[
        Step(clocks.follow_clocks, 0.5),
        Step(clocks.wait_for_stranded_players, 1),
        Step(clocks.settle_deadlines, 0.2),
        Step(clocks.look_again_at_damage, 30),
        Step(clocks.free_lobby_seats, 3),
        Step(Bots().take_turns, 0.2),
        Step(lobby.refresh, 1),
    ],
    # `move_seats` merges seats itself. An erased player's seats stay, so rivals keep their games.
    player_rows=[PlayerRows(models.Seat, "player", at_merge="keep", at_erasure="keep")],
    lock=players.lock_games_of,
    before_merge=players.move_invitations,
    after_merge=players.move_seats,
    at_erasure=players.resign_everywhere,
    at_ban=players.forfeit,
    at_rename=players.show_new_name,
    at_games_end=players.ask_to_release_second_tries,
    after_downtime=_follow_the_clock,
    spared_games=[series.BEFORE_A_REMATCH],
    before_games_deleted=series.close_gaps,
)
