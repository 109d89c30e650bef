"""What the accounts feature adds to the site. `games.features.Feature` explains each field."""

from django.contrib.auth.models import Group, User

from games import models
from games.accounts import api, downloads, jobs
from games.accounts.actions import restoring
from games.accounts.admin import AccountAdmin, GroupAdmin
from games.accounts.queries import RESET_MAIL
from games.accounts.views import account, device_links, password_reset, sign_in
from games.features import Feature, JobKind, PlayerRows

feature = Feature(
    pages=[
        *account.urlpatterns,
        *device_links.urlpatterns,
        *sign_in.urlpatterns,
        *password_reset.urlpatterns,
    ],
    ways_in=[
        "account/sign-in",
        "account/reset",
        "account/reset/<uidb64>/<token>",
        "account/device/use",
        "admin/login/",
        "api/v1/guests",
    ],
    api=[api.router],
    crowded_paths=["POST /(account/sign-in|account/sign-up|admin/login/)"],
    admin={User: AccountAdmin, Group: GroupAdmin},
    jobs={RESET_MAIL: JobKind(jobs.send, at_once=2)},
    staff_downloads={"player.json": downloads.player_record},
    player_rows=[
        # These are the guests who were merged into the player. `erase` erases each of them too.
        PlayerRows(
            models.Player, "merged_into", at_merge="move", at_erasure="keep", at_purge="delete"
        ),
        PlayerRows(
            models.PastName, "player", at_merge="move", at_erasure="delete", at_purge="delete"
        ),
        PlayerRows(
            models.Token,
            "player",
            at_merge="move",
            at_erasure="delete",
            at_ban="delete",
            at_purge="delete",
        ),
        PlayerRows(
            models.DeviceLink,
            "player",
            at_merge="delete",
            at_erasure="delete",
            at_ban="delete",
            at_purge="delete",
        ),
    ],
    at_ban=restoring.remember_tokens,
    carried=restoring.CARRIED,
)
