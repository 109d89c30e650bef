"""What happens to a player's attempts when the player is merged or renamed."""

from games import models
from games.runtime.clock import as_datetime
from games.store.announcing import touch


def give_up_empty_tries(guest: models.Player, account: models.Player, now: float) -> None:
    """If the account never guessed at a code that the guest played, make the guest's try count."""
    played = guest.attempts.exclude(game__guesses=None)
    unplayed = account.attempts.filter(game__isnull=False, game__guesses=None)
    for empty in unplayed.filter(shared__in=played.values("shared")):
        assert empty.game is not None
        # The account saw the code when its game ended, so the guest's must have ended by then.
        shown_at = empty.game.ended_at
        fair = played.filter(game__ended_at__lte=shown_at) if shown_at else played
        if fair.filter(shared=empty.shared_id).exists():
            empty.delete()
            account.seats.filter(game=empty.game_id).update(player=guest)
            touch([empty.game.id])


def show_new_name(player: models.Player, now: float) -> None:
    """Give the player's ended attempts new versions, so that open challenge pages reload them."""
    tries = player.attempts.filter(shared__kind="challenge", shared__closes_at__gt=as_datetime(now))
    touch(tries.exclude(game__ended_at=None).values("game"))


def drop_second_attempts(guest: models.Player, account: models.Player, now: float) -> None:
    """Delete the guest's attempts at codes that the account had tried, as the account's count."""
    guest.attempts.all().delete()
