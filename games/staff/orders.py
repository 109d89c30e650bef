"""Carrying out a moderator's order exactly once, and writing it in the log."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar
from uuid import UUID

import regex
from django.contrib.auth.models import User
from django.db import IntegrityError
from django.db.models import Model

from games import models
from games.engine.refusals import BadRequest, Forbidden, Refusal
from games.models.moderation import Act
from games.runtime.clock import as_datetime
from games.staff.rights import concerns

Subject = TypeVar("Subject", bound=Model)

COMMAND_LINE = "(command line)"
OWN_CASE = "You have a part in this, so another moderator or a superuser must judge it."


class Order(NamedTuple):
    """A moderator's request. They may not judge a case that concerns their `own_players`."""

    staff: str
    reason: str
    now: float
    key: UUID | None = None
    own_players: frozenset[str] = frozenset()


def carry_out(act: Callable[[Subject, Order], None], subject: Subject, order: Order) -> None:
    """Apply a moderator's action. An order that is sent twice succeeds twice but acts once."""
    if is_done(order):
        return
    if concerns(subject, order.own_players):
        raise Forbidden(OWN_CASE)
    try:
        act(subject, order)
    except (Refusal, IntegrityError):
        # A duplicate of this order may have been carried out first.
        if not is_done(order):
            raise


def is_done(order: Order) -> bool:
    return bool(order.key) and models.StaffAction.objects.filter(key=order.key).exists()


def log_rights(staff: str, detail: str, user: User | None, now: float) -> None:
    """Log a change to an account's or a group's rights. Call it in the same transaction."""
    player = models.Player.objects.filter(user=user).first() if user else None
    models.StaffAction.objects.create(
        at=as_datetime(now), staff=staff, act="rights", player=player, detail=detail
    )


def log(act: Act, order: Order, **subject: object) -> None:
    if not (reason := plain_text(order.reason)):
        raise BadRequest("Give a reason: it is kept in the log.")
    at = as_datetime(order.now)
    models.StaffAction.objects.create(
        at=at, staff=order.staff, act=act, reason=reason, key=order.key, **subject
    )


def plain_text(text: str) -> str:
    return regex.sub(r"[^\P{Cc}\n\t]|\p{Cs}", "", text).strip()
