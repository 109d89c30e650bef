"""Closing a case and carrying out its consequence, in one transaction."""

from typing import NamedTuple

from games import models
from games.engine.refusals import BadRequest, Forbidden, Stale
from games.models.moderation import Consequence, Verdict
from games.moderation.actions import acts, notices
from games.moderation.queries.cases import Case, accused_in, games_of
from games.runtime.transactions import atomic
from games.staff.orders import OWN_CASE, Order
from games.staff.rights import concerns
from games.store import locks

DAY = 24 * 60 * 60
BAN_SECONDS = {"ban_day": DAY, "ban_week": 7 * DAY, "ban": None}


class Ruling(NamedTuple):
    verdict: Verdict
    consequence: Consequence | None = None
    void: bool = False


def voidable(case: Case) -> list[models.Game]:
    """Return the case's games whose results still count, for a rating or in a league."""
    finished = models.Game.objects.filter(id__in=games_of(case), status="finished", voided=False)
    return [game for game in finished.only("rated").order_by("id") if acts.result_counts(game)]


@atomic
def judge(subject: Case, order: Order, ruling: Ruling) -> None:
    """Carry out the whole ruling, or refuse it and change nothing."""
    if ruling.verdict == "dismissed" and (ruling.consequence or ruling.void):
        raise BadRequest("A dismissed case has no consequence. Uphold it to void a result.")
    case, player = _lock(subject)
    games = voidable(case) if ruling.void else []
    if ruling.void and not games:
        raise Stale("This case has no result left to void.")
    affected = [*games, player] if ruling.consequence else games
    if any(concerns(each, order.own_players) for each in affected):
        raise Forbidden(OWN_CASE)

    # The form's key, which detects a double submit, is unique, so only the verdict logs it.
    part = order._replace(key=None)
    about = case.reason if isinstance(case, models.Report) else "cheating"
    if ruling.consequence == "warning":
        acts.warn(player, part, about)
    elif ruling.consequence == "new_name":
        acts.reset_name(player, part)
    elif ruling.consequence:
        acts.ban(player, part, BAN_SECONDS[ruling.consequence], about, judging=case)
    for game in games:
        acts.void(game, part)
    if games and not player.gone:
        notices.tell(player, "void", order.now)
    acts.close(case, order, ruling.verdict, ruling.consequence)


def _lock(subject: Case) -> tuple[Case, models.Player]:
    """Lock the case's players, so that two moderators cannot both judge it, and reload the case."""
    accused = accused_in(subject).id
    reporters = [subject.reporter_id] if isinstance(subject, models.Report) else []
    held = locks.lock_players([accused, *reporters])
    case = type(subject).objects.filter(id=subject.id, status="open").first()
    if case is None:
        raise Stale("This case is already closed, so nothing more was done.")
    if accused_in(case).id != accused:
        raise Stale("This guest has just signed in to an account. Look at the case again.")
    return case, held[accused]
