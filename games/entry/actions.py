"""Granting and withdrawing access to a private site. Each act is logged as a change of rights."""

from collections.abc import Mapping
from datetime import date

from django.contrib.auth.models import User

from games import features
from games.access import entry_links, insiders
from games.access.sign_outs import recheck_sockets
from games.engine.refusals import Stale
from games.models import EntryLink, Party, Player
from games.parties.actions import players as parties
from games.play.actions import players as play
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic
from games.staff.orders import Order, log, log_rights
from games.store import locks

_CHANGED = "That has been done already, or no longer applies."


def can_put_out(player: Player) -> bool:
    is_staff = player.user is not None and player.user.is_staff
    return not (player.bot or player.gone or is_staff) and player.admission in insiders.INSIDE


def can_let_in(player: Player) -> bool:
    return not player.gone and player.admission not in insiders.INSIDE


def can_allow_bringing(player: Player) -> bool:
    is_in = player.admission in insiders.INSIDE
    return is_in and player.user_id is not None and not player.brings_people_in


@atomic
def put_out(subject: Player, order: Order) -> None:
    if not can_put_out(player := _locked(subject)):
        raise Stale(_CHANGED)
    _shut_out(player, order.now, order.now)
    log("rights", order, player=player, detail="Put out of the site.")


def _shut_out(player: Player, since: float, now: float) -> None:
    """End the player's access, and remove them from games and parties with others."""
    locks.lock_all_of([player], now)
    Player.objects.filter(id=player.id).update(
        admission="put_out", put_out_at=as_datetime(since), brings_people_in=False
    )
    # The player is shown as resigned, not banned, since they may simply have left the school.
    parties.remove_from_parties(player, "resigned", now)
    play.forfeit(player, now, "resigned")
    for rows in features.player_rows():
        if rows.at_ban == "delete":
            rows.of(player).delete()
    recheck_sockets(player.id, now)


@atomic
def let_in(subject: Player, order: Order) -> None:
    if not can_let_in(_locked(subject)):
        raise Stale(_CHANGED)
    Player.objects.filter(id=subject.id).update(admission="let_in", put_out_at=None)
    log("rights", order, player=subject, detail="Let into the site.")


@atomic
def allow_bringing(subject: Player, order: Order) -> None:
    if not can_allow_bringing(_locked(subject)):
        raise Stale(_CHANGED)
    Player.objects.filter(id=subject.id).update(brings_people_in=True)
    log("rights", order, player=subject, detail="May bring people in.")


@atomic
def stop_bringing(subject: Player, order: Order) -> None:
    if not _locked(subject).brings_people_in:
        raise Stale(_CHANGED)
    Player.objects.filter(id=subject.id).update(brings_people_in=False)
    log("rights", order, player=subject, detail="May no longer bring people in.")


def _locked(subject: Player) -> Player:
    return locks.lock_players([subject.id])[subject.id]


@atomic
def invite(staff: str, last_day: date, uses: int, label: str, now: float) -> tuple[EntryLink, str]:
    """Make an entry link, and return it with its address on this site."""
    link, code = entry_links.create(last_day, uses, label, now)
    log_rights(staff, f"{link} made. Uses: {uses}. Last day: {last_day}.", None, now)
    return link, entry_links.path_of(code)


@atomic
def revoke(link: EntryLink, order: Order) -> None:
    if not EntryLink.objects.filter(id=link.id, revoked=False).update(revoked=True):
        raise Stale(_CHANGED)
    log("rights", order, detail=f"{link} revoked.")


def put_out_again(times: Mapping[str, float], now: float) -> None:
    for player in locks.lock_players(times).values():
        if not player.gone and player.admission != "put_out":
            # In the backup the player may still be staff, and staff always have access.
            User.objects.filter(player=player).update(is_staff=False)
            _shut_out(player, times[player.id], now)


def withdraw_again(players: list[str], now: float) -> None:
    Player.objects.filter(id__in=players).update(brings_people_in=False)


def wear_again(links: Mapping[str, tuple[int, bool, str | None]], now: float) -> None:
    for digest, (used, revoked, party) in links.items():
        if party and Party.objects.filter(id=party, entry_link=None).exists():
            # Recreate the party's link, or its big screen would recreate it with no uses spent.
            entry_links.party_link(party, digest, now)
        row = EntryLink.objects.filter(digest=digest)
        row.filter(used__lt=used).update(used=used)
        if revoked:
            row.update(revoked=True)
