"""Sending a push. It holds names and a link, and never anything from a board."""

import logging

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext

from games import models
from games.engine import Game
from games.engine.inbox import has_lapsed
from games.inbox.actions import push
from games.inbox.actions.reminders import NOTICE
from games.inbox.jobs import push_services
from games.inbox.queries import invitees
from games.jobs import actions as jobs
from games.play.queries.clocks import load_with_owed_time
from games.runtime import clock
from games.runtime.language import shown_name

logger = logging.getLogger(__name__)

# A push service keeps a game's result for this many seconds if the device is offline.
KEPT_FOR = 7 * 24 * 60 * 60


def send(job: models.Job) -> None:
    browser_id, game_id, kind, _ = job.subject.split()
    browser = models.PushSubscription.objects.filter(id=int(browser_id)).first()
    game, now = load_with_owed_time([game_id]).get(game_id), clock.now()
    if not (browser and game and _still_stands(game, kind, browser.player_id, now)):
        return
    if not push.is_push_service(browser.endpoint):
        browser.delete()
        return
    with translation.override(browser.language):
        body = _sentence(game, kind, browser.player_id)
    # The tag makes a browser show only one notification, even if the job runs twice.
    message = {"title": settings.SITE_NAME, "body": body, "url": f"/g/{game_id}", "tag": game_id}
    # A move or an offer is worth delivering for as long as the game waits for it.
    kept_for = KEPT_FOR if game.expires_at is None else max(1, int(game.expires_at - now))
    status, wait = push_services.post(browser, message, kept_for, urgent=not game.ended)
    if status < 300:
        push.note_answer(browser, None)
    elif status in (404, 410):
        browser.delete()
    elif wait and job.data.get("waits", 0) < jobs.MOST_ATTEMPTS:
        push.send_again(job, clock.now() + wait)
    elif status >= 500 and not wait:
        raise OSError(f"the push service answered {status}")
    else:
        # The same message would be refused again. The subscription stays, since the cause may be
        # on our side, such as a wrong clock.
        logger.error("%s is given up: the push service answered %d", job, status)
        push.note_answer(browser, status)


def _still_stands(game: Game, kind: str, player: str, now: float) -> bool:
    if kind == "reminder":
        if game.expires_at is None or game.expires_at - NOTICE > now:
            return False
        kind = "your_move"
    return models.InboxItem.objects.filter(game=game.id, kind=kind, player=player).exists()


def _sentence(game: Game, kind: str, player: str) -> str:
    rivals = [seat.person for seat in game.seats if seat.person.id != player]
    invitee = invitees([game]).get(game.id)
    rival = invitee or next(iter(rivals), None)
    # Unicode isolates stop a right-to-left name from reordering the sentence.
    names = {"name": f"\u2068{shown_name(rival.name, rival.bot) if rival else ''}\u2069"}
    if kind == "your_move":
        return gettext("Your move against %(name)s.") % names
    if kind == "reminder":
        return gettext("You have less than two days left to move against %(name)s.") % names
    if kind == "attempt":
        return gettext("%(name)s has played your challenge.") % names
    if kind == "offer" and game.previous:
        return gettext("%(name)s would like a rematch.") % names
    if kind == "offer":
        return gettext("%(name)s invites you to a game.") % names
    if game.end_reason == "declined" and invitee:
        return gettext("%(name)s declined your invitation.") % names
    if game.end_reason == "declined":
        return gettext("Your invitation was declined.")
    if has_lapsed(game) and invitee:
        return gettext("%(name)s did not answer your invitation.") % names
    if has_lapsed(game):
        return gettext("Nobody joined your game.")
    return gettext("Your game with %(name)s is over.") % names
