"""Entry links, which let newcomers into a private site: making one, checking it and using it."""

import secrets
from base64 import b32encode
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal

from django.conf import settings
from django.db.models import F
from django.urls import reverse
from django.utils.crypto import salted_hmac

from games.access import insiders
from games.access.identity import digest_of
from games.engine.refusals import Forbidden, NotFound
from games.models import EntryLink, Party, Player
from games.models.entry import LONGEST_LABEL
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic
from games.store import locks

# A code has 100 random bits, so no rate of guessing will find one.
CODE_LENGTH = 20
USUAL_DAYS, MOST_DAYS = 7, 366
MOST_USES = 10_000
PARTY_USES = 1_000
DAY = timedelta(days=1)


def create(last_day: date, uses: int, label: str, now: float) -> tuple[EntryLink, str]:
    """Make a link that works through `last_day` in UTC. Its code cannot be shown again."""
    today, label = as_datetime(now).date(), " ".join(label.split())
    # Only staff read these errors, so they are not translated.
    if not today <= last_day <= today + MOST_DAYS * DAY:
        raise ValueError(f"The last day must be from {today} to {today + MOST_DAYS * DAY}, in UTC.")
    if not 1 <= uses <= MOST_USES:
        raise ValueError(f"The number of uses must be from 1 to {MOST_USES:,}.")
    if len(label) > LONGEST_LABEL or not label.replace("\u200c", "").isprintable():
        raise ValueError(f"The label must be plain text of at most {LONGEST_LABEL} characters.")
    code = _as_code(secrets.token_bytes(CODE_LENGTH))
    link = EntryLink.objects.create(
        digest=digest_of(code),
        label=label,
        created_at=as_datetime(now),
        expires_at=datetime.combine(last_day + DAY, time(), UTC),
        uses=uses,
    )
    return link, code


def code_for_party(party_id: str, viewer: Player | None, now: float) -> str | None:
    """Return a party's entry code for a private site, if the viewer hosts it and may invite."""
    if not (settings.PRIVATE and viewer and insiders.may_bring_people_in(viewer)):
        return None
    # A club's party is closed to newcomers, who come by the club's own link.
    if not Party.objects.filter(id=party_id, host=viewer, club=None).exists():
        return None
    # The code is derived from the secret key, so it can be shown again without being stored.
    code = _as_code(salted_hmac("party entry link", party_id, algorithm="sha256").digest())
    return code if state_of(party_link(party_id, digest_of(code), now), now) == "open" else None


def party_link(party_id: str, digest: str, now: float) -> EntryLink:
    """Return the party's link, making it if need be. A new secret key gives it a new digest."""
    fresh = {"digest": digest, "created_at": as_datetime(now), "uses": PARTY_USES}
    link, _ = EntryLink.objects.get_or_create(party_id=party_id, defaults=fresh)
    if link.digest != digest:
        EntryLink.objects.filter(id=link.id).update(digest=digest)
    return link


def path_of(code: str) -> str:
    return reverse("enter", args=[code])


def _as_code(random: bytes) -> str:
    return b32encode(random).decode().lower()[:CODE_LENGTH]


def find(code: str) -> EntryLink:
    """Return the link that has this code, whether or not it still works."""
    code = code.strip().lower()
    links = EntryLink.objects.select_related("party__host")
    link = links.filter(digest=digest_of(code)).first() if code.isascii() else None
    if link is None:
        raise NotFound("There is no such entry link. Check that you have all of it.")
    return link


def end_of(link: EntryLink) -> datetime | None:
    """Return when the link stops working, or None while its party goes on."""
    if link.party is None:
        return link.expires_at
    return link.party.ended_at + DAY if link.party.ended_at else None


def state_of(link: EntryLink, now: float) -> Literal["open", "revoked", "expired", "used up"]:
    if link.revoked or (link.party and not insiders.may_bring_people_in(link.party.host)):
        return "revoked"
    if (end := end_of(link)) and end <= as_datetime(now):
        return "expired"
    return "used up" if link.used >= link.uses else "open"


def check(link: EntryLink, player: Player | None, now: float) -> None:
    """Refuse unless the link would let this player in, or a new guest if there is none."""
    match state_of(link, now):
        case "revoked":
            raise Forbidden("This entry link has been cancelled. Ask for a new one.")
        case "expired":
            raise Forbidden("This entry link has expired. Ask for a new one.")
        case "used up":
            raise Forbidden("This entry link has been used up. Ask for a new one.")
    if link.party and link.party.locked:
        raise Forbidden("The host has locked this party.")
    # A player whom staff put out can return only by a link that staff have made since then.
    if player and player.put_out_at and (link.party_id or link.created_at <= player.put_out_at):
        raise insiders.put_out()


@atomic
def use(code: str, newcomer: Player, now: float) -> None:
    """Let the player in, and spend one use of the link unless they are in already."""
    player = locks.lock_actor(newcomer.id)
    if insiders.is_inside(player):
        return
    row = EntryLink.objects.filter(id=find(code).id)
    locks.lock_rows(row)
    # The link is read again under its lock, so that two people cannot both take its last use.
    check(find(code), player, now)
    row.update(used=F("used") + 1)
    Player.objects.filter(id=player.id).update(admission="let_in", put_out_at=None)
