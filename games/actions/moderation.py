"""What staff do to games, players and cases. Each act is logged in its own transaction."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar
from uuid import UUID

from django.contrib.auth.models import User
from django.db import IntegrityError
from django.db.models import Model, Q

from games import models
from games.actions import attendance, bans, cases, locks, parties, party_players, players, ratings
from games.actions.announcing import touch_parties
from games.actions.changes import lock_games
from games.engine.play import call_off
from games.engine.refusals import BadRequest, Forbidden, Refusal, Stale
from games.models.moderation import Act, Verdict
from games.queries.accounts import has_name_to_reset
from games.queries.cases import concerns
from games.queries.trouble import FAILING
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic, retried

Subject = TypeVar("Subject", bound=Model)

OWN_CASE = "You have a part in this, so another moderator or a superuser must judge it."


class Order(NamedTuple):
    """Who acts, why and when. They may not judge what concerns their `own_players`."""

    staff: str
    reason: str
    now: float
    key: UUID | None = None
    own_players: frozenset[str] = frozenset()


def carry_out(act: Callable[[Subject, Order], None], subject: Subject, order: Order) -> None:
    """The way in to every act below. An order that comes twice succeeds twice and is done once."""
    if is_done(order):
        return
    if concerns(subject, order.own_players):
        raise Forbidden(OWN_CASE)
    try:
        act(subject, order)
    except (Refusal, IntegrityError):
        # Its twin may have got in first.
        if not is_done(order):
            raise


def is_done(order: Order) -> bool:
    return bool(order.key) and models.StaffAction.objects.filter(key=order.key).exists()


@retried
def abort(game: models.Game, order: Order) -> None:
    with lock_games([game.id], order.now) as locked:
        locked.put(call_off(locked.get(game.id), order.now))
        _log("abort", order, game=game)


@atomic
def end_party(party: models.Party, order: Order) -> None:
    parties.call_off(party.id, order.now)
    _log("end_party", order, player=party.host, detail=f"{party}.")


@atomic
def void(game: models.Game, order: Order) -> None:
    if not ratings.void(game.id, order.now):
        raise Stale("This game has no rated result to void.")
    _log("void", order, game=game)


@atomic
def reset_name(player: models.Player, order: Order) -> None:
    if not has_name_to_reset(_lock_person(player, order.now)):
        raise Stale("This name is already one that staff gave.")
    party_players.reset_name(player, order.now)
    old, new = players.reset_name(player, order.now)
    # Isolated, so that a right-to-left name cannot swap the two.
    detail = f"From “\u2068{old}\u2069” to “\u2068{new}\u2069”."
    _log("reset_name", order, player=player, detail=detail)


@atomic
def ban(player: models.Player, order: Order) -> None:
    """The player loses their tokens and sockets, and forfeits wherever a rival would be waiting."""
    _lock_person(player, order.now)
    if not models.Player.objects.filter(id=player.id, banned=False).update(banned=True):
        raise Stale("This player is already banned.")
    counts = {
        "Games left": bans.enforce(player, order.now),
        "Reports upheld": cases.close(player.reports.all(), "upheld", order.now),
        "Flags upheld": cases.close(player.flags.all(), "upheld", order.now),
    }
    detail = " ".join(f"{what}: {count}." for what, count in counts.items() if count)
    _log("ban", order, player=player, detail=detail)


@atomic
def unban(player: models.Player, order: Order) -> None:
    if not models.Player.objects.filter(id=player.id, banned=True).update(banned=False):
        raise Stale("This player is not banned.")
    # The host of a party that the ban took them out of may let them back.
    touch_parties(Q(entrants__player=player, ended_at=None))
    attendance.dismiss(player.id, order.now)
    _log("unban", order, player=player)


@atomic
def close(case: models.Report | models.Flag, order: Order, verdict: Verdict) -> None:
    """Take a report or flag off its queue. This does nothing to the player."""
    if not cases.close(type(case).objects.filter(id=case.id), verdict, order.now):
        raise Stale("This case is already closed.")
    game_id = case.game_id if isinstance(case, models.Report) else None
    act: Act = "uphold" if verdict == "upheld" else "dismiss"
    _log(act, order, game_id=game_id, player=case.player, detail=f"{case}.")


@atomic
def retry(job: models.Job, order: Order) -> None:
    """With all that fail like it, since one outage fails many. Those given up get one more try."""
    failing = models.Job.objects.filter(FAILING, kind=job.kind, process="")
    if not (count := failing.update(run_at=as_datetime(order.now))):
        raise Stale("No job of this kind is waiting after a failure.")
    _log("retry", order, detail=f"Jobs of the kind {job.kind}: {count}.")


def log_rights(staff: str, detail: str, user: User | None, now: float) -> None:
    """Call it in the transaction that changes an account's or a group's rights."""
    player = models.Player.objects.filter(user=user).first() if user else None
    models.StaffAction.objects.create(
        at=as_datetime(now), staff=staff, act="rights", player=player, detail=detail
    )


def _lock_person(subject: models.Player, now: float) -> models.Player:
    """The player as they are now, which may not be as the page showed them."""
    player = locks.lock_players([subject.id])[subject.id]
    if player.bot:
        raise BadRequest("That cannot be done to a bot.")
    if player.gone:
        raise BadRequest("This player has been deleted, or has become part of an account.")
    locks.lock_all_of([player], now)
    return player


def _log(act: Act, order: Order, **subject: object) -> None:
    if not (reason := cases.plain_text(order.reason)):
        raise BadRequest("Give a reason: it is kept in the log.")
    at = as_datetime(order.now)
    models.StaffAction.objects.create(
        at=at, staff=order.staff, act=act, reason=reason, key=order.key, **subject
    )
