"""What happens to a player's games when the player is merged, erased, banned or renamed."""

from collections.abc import Collection, Iterable, Sequence

from django.db.models import QuerySet

from games import models, store
from games.engine import Game
from games.engine.play import remove
from games.engine.state import Departure
from games.jobs import actions as jobs
from games.play.actions.locking import lock_games
from games.play.queries.unfinished import invitations, seats_against_rivals, unfinished_games
from games.runtime.randomness import RNG
from games.runtime.transactions import atomic
from games.store import locks
from games.store.announcing import touch


def remove_player(player: models.Player, ids: Iterable[str], cause: Departure, now: float) -> None:
    """Take a player out of these games: from their seats, and from any that are kept for them."""
    with lock_games(ids, now) as locked:
        for game in locked:
            locked.put(remove(game, player.id, cause, now, RNG))


def lock_games_of(players: Collection[models.Player]) -> None:
    seats = models.Seat.objects.filter(player__in=players, game__ended_at=None)
    offers = models.InboxItem.objects.filter(player__in=players, kind="offer")
    ids = [*seats.values_list("game", flat=True), *offers.values_list("game", flat=True)]
    locks.lock_rows(models.Game.objects.filter(id__in=ids))


def resign_everywhere(player: models.Player, now: float) -> None:
    """Take a player who is being erased out of every unfinished game."""
    remove_player(player, unfinished_games(player) + invitations(player), "resigned", now)
    # An open page shows the old name, even in an ended game, until the game's version changes.
    touch(player.seats.values("game"))


def forfeit(player: models.Player, now: float, cause: Departure = "banned") -> None:
    """Take a player out of every game in which a rival would be waiting for them."""
    ids = list(seats_against_rivals(player).values_list("game", flat=True))
    remove_player(player, ids + invitations(player), cause, now)


def show_new_name(player: models.Player, now: float) -> None:
    touch(unfinished_games(player))


def move_invitations(guest: models.Player, account: models.Player, now: float) -> None:
    """Make the games that keep a seat for the guest keep it for the account."""
    _reassign_kept_seats(guest, account)
    # An invitation that still names the guest is a game against the account, so the guest leaves.
    waiting = store.load([*invitations(guest), *unfinished_games(guest)]).values()
    own = [game.id for game in waiting if game.status == "waiting" and guest.id in game.invited]
    remove_player(guest, own, "resigned", now)


def _reassign_kept_seats(guest: models.Player, account: models.Player) -> None:
    seated = guest.seats.filter(game__status="waiting").values_list("game", flat=True)
    rematches = models.Game.objects.filter(previous__seats__player=guest).values_list(
        "id", flat=True
    )
    inviting = models.Game.objects.filter(id__in=[*rematches, *seated, *invitations(guest)])
    for game_id, invited in inviting.values_list("id", "invited"):
        if guest.id in invited and account.id not in invited:
            invited[account.id] = invited.pop(guest.id)
            models.Game.objects.filter(id=game_id).update(invited=invited)
            touch([game_id])


def move_seats(guest: models.Player, account: models.Player, now: float) -> None:
    trying = account.attempts.filter(game__status="playing")
    met = guest.seats.filter(game__seats__player=account)
    # Players see the secret of their ended games. The guest's second try at a code must not move to
    # the account while the account's own try is in play, or it would reveal the code.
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


def ask_to_release_second_tries(ended: Sequence[Game], now: float) -> None:
    """Queue `release_second_try` for each ended game whose code a merged guest also tried."""
    for game in ended:
        if game.shared:
            guests = models.Seat.objects.filter(player__merged_into=game.seats[0].person.id)
            if guests.filter(game__shared=game.shared.id).exists():
                jobs.add("second_try", game.id, now)


@atomic
def release_second_try(game_id: str) -> None:
    """Finish a merge: move the guest's seat that would have revealed this game's code early."""
    seat = models.Seat.objects.filter(game=game_id).select_related("game").first()
    if seat and seat.game.ended_at:
        code, ended_at = seat.game.shared_id, seat.game.ended_at.timestamp()
        holders = models.Player.objects.filter(merged_into=seat.player_id, seats__game__shared=code)
        for guest in holders:
            move_seats(guest, locks.lock_player(seat.player_id), ended_at)
