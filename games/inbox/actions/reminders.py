"""Reminding a player of their move, two days before a slow game would end without it.

Each slow game in play has one job. A move does not touch it: when the job comes due, it looks at
the game and stores the next job. So a guess costs no extra write.
"""

from collections.abc import Sequence

from games.engine import Game
from games.engine.inbox import tasks
from games.engine.timers import SLOW_TIME
from games.inbox.actions import push
from games.jobs import actions as jobs
from games.play.queries.clocks import load_with_owed_time
from games.runtime.transactions import atomic

NOTICE = 2 * 24 * 60 * 60


def follow(changes: Sequence[tuple[Game | None, Game]]) -> None:
    """Schedule the reminder job of each slow game that has just begun."""
    for old, new in changes:
        has_begun = new.rounds and not (old and old.rounds)
        if has_begun and new.options.pace == "slow" and new.expires_at is not None:
            _look_at(new.id, new.expires_at - NOTICE)


@atomic
def remind(subject: str, now: float) -> None:
    """Send the game's reminder if it is due, and schedule the next check."""
    game_id = subject.split()[0]
    game = load_with_owed_time([game_id]).get(game_id)
    if game is None or game.expires_at is None:
        return
    due = round(game.expires_at - NOTICE, 3)
    if due <= now:
        notices = [push.Notice(game.id, player, "reminder", game.version) for player in tasks(game)]
        push.notify(notices, due)
        # A move resets the deadline, so the next reminder cannot be due sooner than this.
        due += SLOW_TIME - NOTICE
    _look_at(game.id, due)


def _look_at(game_id: str, at: float) -> None:
    # The subject includes the time, because it must differ from that of the running job.
    jobs.add("reminder", f"{game_id} {at}", at)
