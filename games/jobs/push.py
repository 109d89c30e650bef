"""Sending a push. It holds names and a link, and never anything from a board."""

from email.utils import parseaddr

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext
from orjson import dumps

from games import models, store
from games.actions import push
from games.engine import Game
from games.queries import presence
from games.runtime import clock, database
from games.runtime.language import shown_name

# Seconds: for the service's answer, and for which it keeps a message for a phone that is off.
TIMEOUT, KEPT_FOR = 10, 7 * 24 * 60 * 60


def send(job: models.Job) -> None:
    browser_id, game_id, kind, _ = job.subject.split()
    browser = models.PushSubscription.objects.filter(id=int(browser_id)).first()
    if browser is None:
        return
    player = browser.player_id
    waits = models.InboxItem.objects.filter(game=game_id, kind=kind, player=player).exists()
    game = store.load([game_id]).get(game_id)
    if not (game and waits and presence.absent({(game_id, player)}, clock.now())):
        return
    with translation.override(browser.language):
        body = _sentence(game, kind, player)
    # A browser shows one notification for each tag, should a job run twice.
    message = {"title": "Mastermind", "body": body, "url": f"/g/{game_id}", "tag": game_id}
    if not push.is_push_service(browser.endpoint) or _post(browser, message) in (404, 410):
        browser.delete()


def _sentence(game: Game, kind: str, player: str) -> str:
    rivals = (seat.person for seat in game.seats if seat.person.id != player)
    rival = next((shown_name(person.name, person.bot) for person in rivals), "")
    # Isolated, so that a right-to-left name cannot reorder the sentence.
    names = {"name": f"\u2068{rival}\u2069"}
    if kind == "your_move":
        return gettext("Your move against %(name)s.") % names
    if kind == "attempt":
        return gettext("%(name)s has tried your challenge.") % names
    if kind == "offer" and game.previous:
        return gettext("%(name)s would like a rematch.") % names
    if kind == "offer":
        return gettext("%(name)s invites you to a game.") % names
    if game.end_reason == "declined":
        return gettext("Your invitation was declined.")
    return gettext("Your game with %(name)s is over.") % names


def _post(browser: models.PushSubscription, message: dict[str, str]) -> int:
    """The service's status, unless it is worth another try."""
    # They take half a second to import, and many sites never push.
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush
    from requests import RequestException, Session, TooManyRedirects

    signer = Vapid.from_pem(push.key().private.encode())
    database.release()
    try:
        with Session() as session:
            session.max_redirects = 0
            answer = webpush(
                {
                    "endpoint": browser.endpoint,
                    "keys": {"p256dh": browser.p256dh, "auth": browser.auth},
                },
                dumps(message).decode(),
                signer,
                {"sub": _contact()},
                timeout=TIMEOUT,
                ttl=KEPT_FOR,
                requests_session=session,
            )
    except WebPushException as refused:
        answer = refused.response
    except TooManyRedirects:
        return 410
    except RequestException as error:
        # Its own message would put the subscription's address, which is a secret, in the log.
        raise OSError(f"the push service did not answer ({type(error).__name__})") from None
    status: int = answer.status_code
    if status < 300 or status in (404, 410):
        return status
    raise OSError(f"the push service answered {status}")


def _contact() -> str:
    """Whom a push service may ask about this site. Apple refuses an address at localhost."""
    if settings.PUBLIC_URL.startswith("https://") and settings.PUBLIC_URL.count(":") == 1:
        return str(settings.PUBLIC_URL)
    return f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"
