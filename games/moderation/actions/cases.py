"""Filing reports, closing reports and flags, and clearing an erased player's text from them."""

from typing import Any

from django.db.models import QuerySet

from games import models
from games.engine.refusals import BadRequest, NotSeated
from games.models.fields import is_id
from games.models.moderation import LONGEST_NOTE, Consequence, Reason, Verdict
from games.moderation.actions import notices
from games.play.queries.viewers import load_for
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic
from games.staff.orders import plain_text
from games.store import locks
from games.watching.queries.calls import own_calls, results_of


@atomic
def report(
    game_id: str, reporter: str, accused: str, reason: Reason, note: str, now: float
) -> models.Report:
    """Report a rival, or a spectator who called the code. Such spectators may report each other.

    Repeating an open report adds to its note instead of filing another.
    """
    held = locks.lock_players([reporter, accused] if is_id(accused) else [reporter])
    locks.active(held.get(reporter))
    game = load_for(game_id, reporter)
    seat = game.seat_of(accused)
    is_caller = any(caller["player"] == accused for caller in results_of(game).table)
    if game.seat_of(reporter) is None and not (is_caller and own_calls(game, reporter)):
        raise NotSeated("Only a player in this game can report another.")
    if (seat is None and not is_caller) or accused == reporter:
        raise BadRequest("You can only report one of your rivals in this game.")
    if seat is not None and game.seats[seat].person.bot:
        raise BadRequest("A bot cannot be reported.")
    if len(note := plain_text(note)) > LONGEST_NOTE:
        raise BadRequest("A note has at most %(most)s characters.", most=LONGEST_NOTE)
    name = held[accused].name
    filed, _ = models.Report.objects.get_or_create(
        game_id=game_id,
        reporter_id=reporter,
        player_id=accused,
        reason=reason,
        status="open",
        defaults={"name": name, "note": note, "created_at": as_datetime(now)},
    )
    if note not in filed.note:
        # The new note is appended, since staff may already have read the first.
        filed.note = f"{filed.note}\n{note}".strip()
        if len(filed.note) > LONGEST_NOTE:
            raise BadRequest(
                "With your earlier note, a note has at most %(most)s characters.", most=LONGEST_NOTE
            )
        filed.save(update_fields=["note"])
    return filed


def close(
    cases: QuerySet[Any], verdict: Verdict, now: float, consequence: Consequence | None = None
) -> int:
    """Close the open reports or flags among these, and return how many there were."""
    still_open = cases.filter(status="open")
    if cases.model is models.Report:
        cases.filter(player__erased=True).update(name="")
        notices.tell_reporters(still_open, now)
    return still_open.update(
        status=verdict, consequence=consequence or "", closed_at=as_datetime(now)
    )


def forget(player: models.Player, now: float) -> None:
    """Clear a player's names and notes, except in open reports."""
    player.reports.exclude(status="open").update(name="")
    player.reports_made.update(note="")
    player.staff_actions.filter(act="reset_name").update(detail="")
