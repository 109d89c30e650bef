"""Reports from players, and what staff do about them. Each act is logged in its own transaction."""

from typing import NamedTuple

import regex
from django.db import transaction

from games import models, store
from games.actions import accounts, attendance, players, ratings
from games.actions.changes import lock_games
from games.engine.play import call_off
from games.engine.refusals import BadRequest, NotSeated, Stale
from games.models.moderation import LONGEST_NOTE, Act, Reason, Verdict
from games.runtime.clock import as_datetime


class Order(NamedTuple):
    """Who acts, why and when."""

    staff: str
    reason: str
    now: float


def report(
    game_id: str, reporter: str, accused: str, reason: Reason, note: str, now: float
) -> models.Report:
    """Report a rival. The same report sent again is stored once."""
    game = store.load_one(game_id)
    if game.seat_of(reporter) is None:
        raise NotSeated("Only a player in this game can report another.")
    seat = game.seat_of(accused)
    if seat is None or accused == reporter:
        raise BadRequest("player must be one of your rivals in this game.")
    if game.seats[seat].person.bot:
        raise BadRequest("A bot cannot be reported.")
    note = _clean("A note", note)
    filed, _ = models.Report.objects.get_or_create(
        game_id=game_id,
        reporter_id=reporter,
        player_id=accused,
        reason=reason,
        defaults={"note": note, "created_at": as_datetime(now)},
    )
    if note not in filed.note:
        # They have more to say, which must neither be lost nor replace what staff may have read.
        filed.note = _clean("With your earlier note, a note", f"{filed.note}\n{note}")
        filed.status, filed.closed_at = "open", None
        filed.save()
    return filed


def abort(game: models.Game, order: Order) -> None:
    with lock_games([game.id], order.now) as locked:
        locked.put(call_off(locked.get(game.id), order.now))
        _log("abort", order, game=game)


@transaction.atomic
def void(game: models.Game, order: Order) -> None:
    if not ratings.void(game.id, order.now):
        raise Stale("This game has no rated result to void.")
    _log("void", order, game=game)


@transaction.atomic
def reset_name(player: models.Player, order: Order) -> None:
    _check_person(player)
    players.rename(player, players.unused_name(), order.now)
    _log("reset_name", order, player=player)


@transaction.atomic
def ban(player: models.Player, order: Order) -> None:
    """The player loses their tokens and sockets, and resigns wherever a rival would be waiting."""
    _check_person(player)
    if not models.Player.objects.filter(id=player.id, banned=False).update(banned=True):
        raise Stale("This player is already banned.")
    player.tokens.all().delete()
    attendance.dismiss(player.id, order.now)
    seats = player.seats.filter(game__ended_at=None, resigned_at=None).exclude(game__mode="solo")
    ids = list(seats.values_list("game", flat=True))
    accounts.resign_games(player, ids, order.now)
    upheld = {"status": "upheld", "closed_at": as_datetime(order.now)}
    counts = {
        "Games left": len(ids),
        "Reports upheld": player.reports.filter(status="open").update(**upheld),
        "Flags upheld": player.flags.filter(status="open").update(**upheld),
    }
    detail = " ".join(f"{what}: {count}." for what, count in counts.items() if count)
    _log("ban", order, player=player, detail=detail)


@transaction.atomic
def unban(player: models.Player, order: Order) -> None:
    if not models.Player.objects.filter(id=player.id, banned=True).update(banned=False):
        raise Stale("This player is not banned.")
    attendance.dismiss(player.id, order.now)
    _log("unban", order, player=player)


@transaction.atomic
def close(case: models.Report | models.Flag, order: Order, verdict: Verdict) -> None:
    """Take a report or flag off its queue. This does nothing to the player."""
    still_open = type(case).objects.filter(id=case.id, status="open")
    if not still_open.update(status=verdict, closed_at=as_datetime(order.now)):
        raise Stale(f"{case} is already closed.")
    game = case.game if isinstance(case, models.Report) else None
    act: Act = "uphold" if verdict == "upheld" else "dismiss"
    _log(act, order, game=game, player=case.player, detail=f"{case}.")


def _check_person(player: models.Player) -> None:
    if player.bot:
        raise BadRequest("That cannot be done to a bot.")
    if player.gone:
        raise BadRequest("This player has been deleted, or has become part of an account.")


def _log(act: Act, order: Order, **subject: object) -> None:
    reason = _clean("A reason", order.reason)
    if not reason:
        raise BadRequest("Give a reason: it is kept in the log.")
    models.StaffAction.objects.create(
        at=as_datetime(order.now), staff=order.staff, act=act, reason=reason, **subject
    )


def _clean(what: str, text: str) -> str:
    text = regex.sub(r"[^\P{Cc}\n\t]|\p{Cs}", "", text).strip()
    if len(text) > LONGEST_NOTE:
        raise BadRequest(f"{what} has at most {LONGEST_NOTE} characters.")
    return text
