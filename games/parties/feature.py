"""What the parties feature adds to the site. `games.features.Feature` explains each field."""

from functools import partial

from games import models
from games.features import Feature, JobKind, PlayerRows, Step
from games.parties import api, downloads, views
from games.parties.actions import deleting, players
from games.parties.admin import PartyAdmin
from games.parties.jobs import awards
from games.parties.jobs.clocks import PartyClocks
from games.parties.sockets import PartyConsumer, PartyFrame, follow_boards
from games.store.downtime import step_back

feature = Feature(
    pages=views.urlpatterns,
    api=[api.router],
    admin={models.Party: PartyAdmin},
    downloads={"parties.csv": downloads.own_records},
    sockets={r"^ws/parties/(?P<party_id>[a-z0-9]{1,20})$": PartyConsumer},
    hubs=[PartyConsumer.hub],
    frames=[PartyFrame],
    jobs={"party_awards": JobKind(awards.give_awards, at_once=2)},
    steps=[Step(PartyClocks().settle, 0.25), Step(follow_boards, 0.4)],
    # An erased player's rows stay, without their name, so that the standings still add up.
    player_rows=[
        PlayerRows(models.Party, "host", at_merge="move", at_erasure="keep"),
        PlayerRows(models.Entrant, "player", at_merge="move", at_erasure="keep"),
    ],
    lock=players.lock_parties_of,
    before_merge=players.prepare_merge,
    at_erasure=players.erase,
    at_ban=players.ban,
    at_rename=players.show_new_name,
    at_name_reset=players.reset_name,
    after_downtime=partial(step_back, models.Entrant, "last_seen"),
    spared_games=[deleting.GAMES_OF_A_PARTY_IN_PLAY],
    before_parties_deleted=deleting.refresh_earlier_parties,
)
