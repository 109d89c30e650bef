"""Making sure that restoring a backup does not give back staff rights that were since withdrawn."""

from typing import TypedDict

from django.contrib.auth.models import User

from games import models
from games.features import Carried

_ACCOUNT = "Account "


class Held(TypedDict):
    """The rights that an account has, and when the log last recorded a loss of any."""

    lost_at: float
    is_staff: bool
    is_superuser: bool
    groups: list[str]


def _losses() -> dict[str, float]:
    """Return when each username last lost a right, from the lines that `AccountAdmin` logs."""
    lines = models.StaffAction.objects.filter(
        act="rights", detail__startswith=_ACCOUNT, detail__regex="[:;] lost "
    )
    return {
        detail.removeprefix(_ACCOUNT).partition(":")[0]: at.timestamp()
        for detail, at in lines.order_by("at").values_list("detail", "at")
    }


def _held() -> dict[str, Held]:
    losses = _losses()
    return {
        user.username: Held(
            lost_at=losses[user.username],
            is_staff=user.is_staff,
            is_superuser=user.is_superuser,
            groups=[group.name for group in user.groups.all()],
        )
        for user in User.objects.filter(username__in=losses).prefetch_related("groups")
    }


def _withdraw_again(accounts: dict[str, Held], now: float) -> None:
    known = _losses()
    for user in User.objects.filter(username__in=accounts):
        held = accounts[user.username]
        # A backup that already records this loss may also hold rights that were given after it.
        if known.get(user.username, 0) < held["lost_at"]:
            user.is_staff &= held["is_staff"]
            user.is_superuser &= held["is_superuser"]
            user.save(update_fields=["is_staff", "is_superuser"])
            user.groups.set(user.groups.filter(name__in=held["groups"]))


WITHDRAWN = Carried(_held, _withdraw_again)
