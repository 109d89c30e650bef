"""API routes for the inbox and for push subscriptions."""

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils import translation
from ninja import Status
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from games.access import limits
from games.inbox.actions import items, push
from games.inbox.actions.push import SESSION_KEY
from games.inbox.queries import Inbox, inbox_of
from games.play.queries.viewers import load_for
from games.runtime import clock
from games.web.bodies import StrictBody
from games.web.callers import actor, known
from games.web.errors import REFUSED
from games.web.openapi import Routes

router = Routes("inbox", tags=["players"])


class PushKeys(StrictBody):
    p256dh: str = Field(max_length=100)
    auth: str = Field(max_length=50)


class PushEndpoint(BaseModel):
    endpoint: str = Field(max_length=2000, pattern=r"^[!-~]+$")


class NewSubscription(PushEndpoint):
    """A browser's `PushSubscription`, as its `toJSON` gives it."""

    keys: PushKeys


class Seen(StrictBody):
    version: int = Field(ge=0, lt=2**31)


class PushWish(TypedDict):
    """`wanted` says whether this browser has switched notifications on."""

    wanted: bool
    csrf_token: str


class PushKeyView(TypedDict):
    key: str


@router.get("/me/inbox", response={200: Inbox, **REFUSED})
def read_inbox(request: HttpRequest) -> Inbox:
    """Return the caller's inbox, newest first."""
    return inbox_of(known(request).id, clock.now())


@router.post("/games/{game_id}/seen", response={204: None, **REFUSED})
def note_seen(request: HttpRequest, game_id: str, body: Seen) -> Status[None]:
    """Record that the caller has seen this version of the game, so that it is not pushed."""
    known(request)
    player = actor(request)
    limits.spend("commands", player.id)
    items.note_seen(load_for(game_id, player.id), player.id, body.version)
    return Status(204, None)


@router.get("/me/push", response={200: PushWish, **REFUSED})
def read_push_wish(request: HttpRequest) -> PushWish:
    """Return what a service worker, which cannot read cookies, needs to renew a subscription."""
    known(request)
    return {"wanted": SESSION_KEY in request.session, "csrf_token": get_token(request)}


@router.get("/push-key", response={200: PushKeyView, **REFUSED})
def read_push_key(request: HttpRequest) -> PushKeyView:
    """Return the `applicationServerKey` with which a browser subscribes."""
    return {"key": push.key().public}


@router.post("/me/push", response={204: None, **REFUSED})
def subscribe(request: HttpRequest, body: NewSubscription) -> Status[None]:
    """Have each new inbox item pushed, in the request's language. Sending it again is safe."""
    player, keys = actor(request), body.keys
    limits.spend("commands", player.id)
    language = translation.get_language()
    made = push.subscribe(player, body.endpoint, keys.p256dh, keys.auth, language, clock.now())
    if "Authorization" not in request.headers:
        replaced = player.push_subscriptions.filter(endpoint=request.session.get(SESSION_KEY))
        replaced.exclude(id=made.id).delete()
        request.session[SESSION_KEY] = made.endpoint
    return Status(204, None)


@router.delete("/me/push", response={204: None, **REFUSED})
def unsubscribe(request: HttpRequest, body: PushEndpoint) -> Status[None]:
    known(request)
    actor(request).push_subscriptions.filter(endpoint=body.endpoint).delete()
    if request.session.get(SESSION_KEY) == body.endpoint:
        del request.session[SESSION_KEY]
    return Status(204, None)
