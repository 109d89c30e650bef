"""What the inbox feature adds to the site. `games.features.Feature` explains each field."""

from games import models
from games.features import Feature, JobKind, PlayerRows
from games.inbox import api, views
from games.inbox.actions import items, reminders
from games.inbox.jobs import push
from games.inbox.sockets import InboxConsumer, InboxFrame
from games.runtime import clock

feature = Feature(
    pages=views.urlpatterns,
    api=[api.router],
    sockets={r"^ws/inbox$": InboxConsumer},
    hubs=[InboxConsumer.hub],
    frames=[InboxFrame],
    jobs={
        "push": JobKind(push.send, at_once=4),
        "reminder": JobKind(lambda job: reminders.remind(job.subject, clock.now())),
    },
    player_rows=[
        PlayerRows(models.InboxItem, "player", at_merge="move", at_erasure="delete"),
        PlayerRows(
            models.UnansweredOffer,
            "sender",
            at_merge="move",
            at_erasure="delete",
            at_purge="delete",
        ),
        PlayerRows(
            models.UnansweredOffer, "rival", at_merge="move", at_erasure="delete", at_purge="delete"
        ),
        PlayerRows(
            models.PushSubscription,
            "player",
            at_merge="move",
            at_erasure="delete",
            at_ban="delete",
            at_purge="delete",
        ),
    ],
    at_games_change=items.follow,
    at_game_opened=items.note_opened,
)
