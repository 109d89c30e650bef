"""Subscribing a browser to push notifications, and queueing the jobs that send them."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Collection
from fnmatch import fnmatchcase
from typing import NamedTuple

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings

from games import models
from games.engine.refusals import BadRequest
from games.jobs import actions as jobs
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic
from games.store import locks, sql

# The session holds the endpoint of this browser's push subscription under this key.
SESSION_KEY = "push"

MOST_BROWSERS = 10
# A push waits this many seconds, so that a page that shows the change can cancel it.
TIME_TO_SEE = 5
# This is stricter than any URL parser, so that parsers cannot disagree about the host.
_ENDPOINT = re.compile(
    r"https://(?P<host>[a-z0-9.-]+)(?P<port>:\d{1,5})?/[\w./:=?&%~+-]*", re.ASCII
)


class Notice(NamedTuple):
    """A push to send. `kind` is an inbox item's kind or "reminder"; `version` is the game's."""

    game: str
    player: str
    kind: str
    version: int


def is_push_service(endpoint: str) -> bool:
    """Return whether the endpoint is in PUSH_HOSTS, the only hosts that the server may post to."""
    if not (found := _ENDPOINT.fullmatch(endpoint)):
        return False
    names = (found["host"], found["host"] + (found["port"] or ""))
    return any(fnmatchcase(name, host) for name in names for host in settings.PUSH_HOSTS)


def key() -> models.PushKey:
    """Return the site's VAPID key pair, creating it on first use."""
    if kept := models.PushKey.objects.first():
        return kept
    made = ec.generate_private_key(ec.SECP256R1())
    private = made.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    public = made.public_key().public_bytes(
        serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    )
    both = {"private": private.decode(), "public": urlsafe_b64encode(public).decode().rstrip("=")}
    return models.PushKey.objects.get_or_create(pk=1, defaults=both)[0]


@atomic
def subscribe(
    player: models.Player, endpoint: str, p256dh: str, auth: str, language: str, now: float
) -> models.PushSubscription:
    """Store a browser's subscription, taking it over from any player who had it before."""
    if not is_push_service(endpoint):
        raise BadRequest("endpoint must be an HTTPS address at a known push service.")
    _check_keys(p256dh, auth)
    locks.lock_actor(player.id)
    latest = {"p256dh": p256dh, "auth": auth, "language": language, "created_at": as_datetime(now)}
    subscription, _ = models.PushSubscription.objects.update_or_create(
        endpoint=endpoint, defaults={"player": player, **latest}
    )
    own = player.push_subscriptions
    oldest = own.order_by("-created_at", "-id").values_list("id", flat=True)[MOST_BROWSERS:]
    own.filter(id__in=list(oldest)).delete()
    return subscription


def _check_keys(p256dh: str, auth: str) -> None:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(p256dh))
        if len(_decoded(auth)) == 16:
            return
    except ValueError:
        pass
    raise BadRequest("keys are not those of a push subscription.")


def _decoded(text: str) -> bytes:
    if not re.fullmatch(r"[\w=-]+", text, re.ASCII):
        raise ValueError
    return urlsafe_b64decode(f"{text}==")


def notify(notices: Collection[Notice], at: float) -> None:
    """Store a push, to be sent at this time, for each browser of each notice's player."""
    if not notices:
        return
    browsers = _browsers_of({each.player for each in notices})
    jobs.add_all(
        [
            jobs.new("push", f"{browser} {game} {kind} {at}", at, owner, {"version": version})
            for browser, owner in browsers
            for game, player, kind, version in notices
            if player == owner
        ]
    )


def _browsers_of(players: set[str]) -> list[tuple[int, str]]:
    """Return each subscription's id and player."""
    query = "SELECT id, player_id FROM games_pushsubscription WHERE player_id IN ({ids})"
    return sql.run(query, players)


def send_again(job: models.Job, at: float) -> None:
    """Queue a push again, for the time that its push service asked for."""
    subject = f"{job.subject.rpartition(' ')[0]} {at}"
    jobs.add("push", subject, at, job.owner, {**job.data, "waits": job.data.get("waits", 0) + 1})


def call_off(game_id: str, player: str, version: int) -> None:
    """Drop the player's unsent pushes about this version of the game, or an earlier one."""
    own = models.Job.objects.filter(kind="push", owner=player, subject__contains=f" {game_id} ")
    seen = own.filter(data__version__lte=version)
    # Reading first saves most requests a write.
    if seen.exists():
        seen.delete()


def note_answer(browser: models.PushSubscription, refused_with: int | None) -> None:
    if browser.refused_with != refused_with:
        models.PushSubscription.objects.filter(id=browser.id).update(refused_with=refused_with)
