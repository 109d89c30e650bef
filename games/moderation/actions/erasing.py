"""Staff download or erase a player. Each is logged, without the player's names."""

from collections.abc import Collection

import regex
from django.db.models import Exists, OuterRef, Q, Value
from django.db.models.functions import Replace

from games import models
from games.accounts.actions import erasing
from games.accounts.queries import names_of
from games.engine.refusals import BadRequest, Stale
from games.features import Carried
from games.moderation.actions import cases
from games.runtime.transactions import atomic
from games.staff.orders import Order, log
from games.store import locks

LEFT_OUT = "…"
SHORTEST_WORD = 3


@atomic
def note_download(subject: models.Player, order: Order) -> None:
    player = _lock(subject)
    log("download", _without_names(order, player), player=player)


@atomic
def erase(subject: models.Player, order: Order) -> None:
    """Erase the player as their own deletion would, and dismiss the open cases about them."""
    player = _lock(subject)
    if why := obstacle(player):
        raise BadRequest(why)
    order = _without_names(order, player)
    identities = [player.id, *player.former_guests.values_list("id", flat=True)]
    erasing.erase(player, order.now)
    closed = _close_cases(identities, order.now)
    log("erase", order, player=player, detail=f"Cases closed: {closed}." if closed else "")


def obstacle(player: models.Player) -> str | None:
    if player.user and player.user.is_staff:
        return "This account has staff status. Take that away first, under Accounts."
    return None


def forget(player: models.Player, now: float) -> None:
    """Clear the player's names from cases and the log, including entries they made as staff."""
    cases.forget(player, now)
    if player.user:
        username, former = player.user.username, f"Former staff {player.id}"
        entries = models.StaffAction.objects
        entries.filter(Q(staff=username) | Q(staff__startswith=f"{username} (")).update(
            staff=former
        )
        about_them = entries.filter(act="rights", detail__startswith=f"Account {username}: ")
        about_them.update(
            detail=Replace("detail", Value(f"Account {username}:"), Value(f"{former}:"))
        )


def _close_cases(players: Collection[str], now: float) -> int:
    reports = cases.close(models.Report.objects.filter(player__in=players), "dismissed", now)
    return reports + cases.close(models.Flag.objects.filter(player__in=players), "dismissed", now)


def _lock(subject: models.Player) -> models.Player:
    player = locks.lock_players([subject.id]).get(subject.id)
    if player is None or player.gone:
        raise Stale("This player has been deleted, or has become part of an account.")
    if player.bot:
        raise BadRequest("That cannot be done to a bot.")
    return player


def _without_names(order: Order, player: models.Player) -> Order:
    """Take the player's names and address out of the reason, since the log is kept for good."""
    return order._replace(reason=mentions_of(player).sub(LEFT_OUT, order.reason))


def mentions_of(player: models.Player) -> regex.Pattern[str]:
    """Return a pattern for the player's names and address, and for each word of a name.

    A single word must have the name's own capitals, since it may also be an everyday word.
    """
    names = names_of(player)
    whole = [*names, *([player.user.email] if player.user and player.user.email else [])]
    words = [word for name in names for word in name.split() if len(word) >= SHORTEST_WORD]
    # A match must not touch a letter, except in Chinese and Japanese, which use no spaces.
    letter = r"[\w--[\p{Han}\p{Hiragana}\p{Katakana}]]"
    pattern = rf"(?V1)(?<!{letter})(?:(?i:\L<whole>)|\L<words>)(?!{letter})"
    return regex.compile(pattern, whole=whole, words=words or whole)


def _erased_and_cleared() -> list[str]:
    """Return the erased players who have no open case, which would still hold their name."""
    erased = models.Player.objects.filter(erased=True)
    for case in (models.Report, models.Flag):
        erased = erased.exclude(Exists(case.objects.filter(player=OuterRef("pk"), status="open")))
    return list(erased.values_list("id", flat=True))


def _close_again(players: list[str], now: float) -> None:
    reported = models.Report.objects.filter(status="open").values_list("player", flat=True)
    flagged = models.Flag.objects.filter(status="open").values_list("player", flat=True)
    _close_cases({*reported, *flagged}.intersection(players), now)


CLOSED_CASES = Carried(_erased_and_cleared, _close_again)
