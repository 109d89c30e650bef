"""Letting another browser become the same guest."""

import secrets

from django.db.models import Q

from games import models
from games.access.identity import digest_of
from games.accounts.actions import merging
from games.engine.refusals import Forbidden, NotFound
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic
from games.store import clubs, locks

LINK_MINUTES = 10


@atomic
def issue_link(guest: models.Player, now: float) -> str:
    """Return a new link code that replaces any earlier one. Only its digest is stored."""
    current = locks.lock_actor(guest.id)
    clubs.check_no_card(current)
    if current.user_id:
        raise Forbidden("You have an account, so sign in with it on the other device.")
    models.DeviceLink.objects.filter(Q(player=guest) | Q(expires_at__lte=as_datetime(now))).delete()
    code = secrets.token_hex(20)
    guest.device_links.create(
        digest=digest_of(code), expires_at=as_datetime(now + LINK_MINUTES * 60)
    )
    return code


def owner_of(code: str, browser: str, now: float) -> models.Player:
    """Return the guest whom this link signs a browser in as, without using the link up."""
    guests = models.Player.objects.filter(user=None, merged_into=None, erased=False, banned=False)
    owner = guests.filter(
        device_links__digest=digest_of(code),
        device_links__expires_at__gt=as_datetime(now),
        device_links__used_by__in=("", browser),
    ).first()
    if owner is None:
        raise NotFound("That link has been used, has expired or is incomplete. Make a new one.")
    return owner


@atomic
def use_link(
    code: str, browser: str, present: models.Player | None, now: float
) -> tuple[models.Player, merging.Merged]:
    """Use the link up, and merge `present`, the browser's current guest, into its owner."""
    held = locks.lock_players([owner_of(code, browser, now).id, *([present.id] if present else [])])
    if present and held[present.id].banned:
        raise locks.ban(held[present.id])
    # The link is checked again under the lock, so that only one of two browsers can use it.
    owner = owner_of(code, browser, now)
    owner.device_links.update(used_by=browser)
    if present is None or present == owner:
        return owner, merging.Merged()
    return owner, merging.merge(present.id, owner.id, now)
