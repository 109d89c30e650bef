"""Bringing a guest's games into the account that their browser signs in to.

A link from another device does the same, with that device's guest in the account's place.
The guest's row stays, pointing at the account, and keeps whatever cannot move.
"""

from contextlib import suppress
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.db.models import ManyToOneRel, QuerySet

from games import models, store
from games.actions import attendance, bans, locks, party_players, players, puzzles
from games.actions.announcing import touch
from games.actions.play import remove_player
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic


class Merged(NamedTuple):
    """`uncounted` is how many of the guest's tries were at a code that the account had played."""

    any_games: bool = False
    uncounted: int = 0


@atomic
def merge(guest_id: str, account_id: str, now: float) -> Merged:
    """Does nothing unless the first is still a guest, and in good standing."""
    held = locks.lock_players([guest_id, account_id])
    account, guest = locks.existing(held.get(account_id)), held.get(guest_id)
    if guest is None or guest.user_id or guest.gone or guest.banned:
        return Merged()
    locks.lock_all_of([guest, account], now)
    party_players.prepare_merge(guest, account, now)
    if guest.name != account.name:
        guest.past_names.create(name=guest.name, until=as_datetime(now))
    _move_invitations(guest, account)
    # Any that still name the guest are with the account itself, and nobody can play themselves.
    waiting = store.load([*players.invitations(guest), *players.unfinished_games(guest)]).values()
    own = [game.id for game in waiting if game.status == "waiting" and guest.id in game.invited]
    remove_player(guest, own, "resigned", now)
    any_games = guest.seats.exists()
    _give_up_empty_tries(guest, account)
    puzzles.merge(guest, account)
    guest.device_links.all().delete()
    _move_other_rows(guest, account)
    # Only second attempts at a code are left. The account's own are the ones that count.
    uncounted = guest.attempts.exclude(game__guesses=None).count()
    guest.attempts.all().delete()
    _move_seats(guest, account, now)
    guest.merged_into = account
    guest.save(update_fields=["merged_into"])
    attendance.dismiss(guest.id, now)
    if account.banned:
        # The account cannot play on in what the guest has brought, and rivals must not wait for it.
        bans.enforce(account, now)
    return Merged(any_games, uncounted)


def _give_up_empty_tries(guest: models.Player, account: models.Player) -> None:
    """Where the account only opened a code and the guest played it, the two change places."""
    played = guest.attempts.exclude(game__guesses=None)
    for empty in account.attempts.filter(game__guesses=None, shared__in=played.values("shared")):
        # The end of the empty game showed its code, so only a game that ended before is fair.
        shown_at = empty.game.ended_at
        fair = played.filter(game__ended_at__lte=shown_at) if shown_at else played
        if fair.filter(shared=empty.shared_id).exists():
            empty.delete()
            account.seats.filter(game=empty.game_id).update(player=guest)
            touch([empty.game_id])


def _move_invitations(guest: models.Player, account: models.Player) -> None:
    seated = guest.seats.filter(game__status="waiting").values_list("game", flat=True)
    rematches = models.Game.objects.filter(previous__seats__player=guest).values_list(
        "id", flat=True
    )
    inviting = models.Game.objects.filter(id__in=[*rematches, *seated, *players.invitations(guest)])
    for game_id, invited in inviting.values_list("id", "invited"):
        if guest.id in invited and account.id not in invited:
            invited[account.id] = invited.pop(guest.id)
            models.Game.objects.filter(id=game_id).update(invited=invited)
            touch([game_id])


def _move_other_rows(guest: models.Player, account: models.Player) -> None:
    """Every relation to Player but seats, so that a new one is carried along too."""
    for relation in models.Player._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.related_model is not models.Seat:
            rows, column = relation.field.model._default_manager, relation.field.name
            for row in list(rows.filter(**{column: guest}).values_list("pk", flat=True)):
                # A row stays behind if a constraint says that the account has its like already.
                with suppress(IntegrityError), transaction.atomic():
                    rows.filter(pk=row).update(**{column: account})


def _move_seats(guest: models.Player, account: models.Player, now: float) -> None:
    trying = account.attempts.filter(game__status="playing")
    met = guest.seats.filter(game__seats__player=account)
    # A player sees the secret of any game of theirs that has ended, so a second try at a code
    # stays behind, untouched, for as long as the try that counts is open.
    second_tries = guest.seats.filter(game__shared__isnull=False, game__attempt=None)
    held_back = second_tries.filter(game__shared__in=trying.values("shared"))
    moving = guest.seats.exclude(id__in=met).exclude(id__in=held_back)

    # Nobody can play both sides of a game, or try a code twice.
    twice = _unfinished(met) + _unfinished(second_tries.filter(id__in=moving))
    remove_player(guest, twice, "resigned", now)
    touch(moving.values("game"))
    moving.update(player=account)
    own_challenges = account.seats.filter(game__shared__author=account)
    remove_player(account, _unfinished(own_challenges), "resigned", now)


def _unfinished(seats: QuerySet[models.Seat]) -> list[str]:
    return list(seats.filter(game__ended_at=None).values_list("game", flat=True))


@atomic
def release_second_try(game_id: str) -> None:
    """The try that counts has ended, so any that was held back can join the account."""
    seat = models.Seat.objects.filter(game=game_id).select_related("game").first()
    if seat and seat.game.ended_at:
        code, ended_at = seat.game.shared_id, seat.game.ended_at.timestamp()
        holders = models.Player.objects.filter(merged_into=seat.player_id, seats__game__shared=code)
        for guest in holders:
            _move_seats(guest, locks.lock_player(seat.player_id), ended_at)
