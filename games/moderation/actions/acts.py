"""What staff do to games, players, cases and jobs. Each act is logged as it is stored."""

from django.db.models import Q

from games import features, models
from games.access import names
from games.access.sign_outs import recheck_sockets
from games.accounts.actions import bans
from games.engine.play import call_off
from games.engine.refusals import BadRequest, Stale
from games.models.moderation import Act, Consequence, Verdict
from games.moderation.actions import cases, notices
from games.moderation.queries.cases import Case, has_name_to_reset
from games.moderation.queries.overview import FAILING
from games.parties.store import touch_parties
from games.play.actions.locking import lock_games
from games.play.queries.unfinished import seats_against_rivals
from games.records.actions import ratings
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic, retried
from games.staff.orders import Order, log
from games.staff.tags import moment
from games.store import locks


@retried
def abort(game: models.Game, order: Order) -> None:
    with lock_games([game.id], order.now) as locked:
        locked.put(call_off(locked.get(game.id), order.now))
        log("abort", order, game=game)


def result_counts(game: models.Game) -> bool:
    """Return whether a game's result counts towards a rating, or in a league."""
    return game.rated or any(feature.counts_result(game.id) for feature in features.installed())


@atomic
def void(game: models.Game, order: Order) -> None:
    if not ratings.void(game.id, order.now, even_unrated=result_counts(game)):
        raise Stale("This game has no rated result to void.")
    for feature in features.installed():
        feature.at_void(game.id, order.now)
    log("void", order, game=game)


@atomic
def reset_name(player: models.Player, order: Order) -> None:
    if not has_name_to_reset(_lock_person(player, order.now)):
        raise Stale("This name is already one that staff gave.")
    old, new = names.reset_name(player, order.now)
    # Unicode isolates stop a right-to-left name from swapping the two names on screen.
    detail = f"From “\u2068{old}\u2069” to “\u2068{new}\u2069”."
    notices.tell(player, "new_name", order.now)
    log("reset_name", order, player=player, detail=detail)


@atomic
def warn(subject: models.Player, order: Order, about: str) -> None:
    player = _lock_person(subject, order.now)
    notices.tell(player, "warning", order.now, about)
    log("warn", order, player=player)


@atomic
def ban(
    subject: models.Player,
    order: Order,
    seconds: float | None = None,
    about: str = "",
    judging: Case | None = None,
) -> None:
    """Ban the player for `seconds`, or else for good. A permanent ban upholds their open cases.

    An existing ban that lasts at least as long is kept, and `Stale` is raised unless this ban is
    the verdict on the case `judging`.
    """
    player = _lock_person(subject, order.now)
    # Pages show a ban's end to the minute, so it is rounded down to a whole minute.
    until = None if seconds is None else as_datetime((order.now + seconds) // 60 * 60)
    if player.banned and (player.banned_until is None or (until and until <= player.banned_until)):
        if judging is None:
            raise Stale("This player is already banned.")
        log(
            "ban", order, player=player, detail="An earlier ban lasts at least as long, and stands."
        )
        return
    # Games are counted before the ban, which deletes the player's seats in unstarted games.
    counts = {"Games left": seats_against_rivals(player).filter(game__damage=None).count()}
    bans.impose(player, until, order.now)
    notices.tell(player, "ban", order.now, about, until)
    if until is None:
        for what, theirs in (("Reports", player.reports.all()), ("Flags", player.flags.all())):
            others = (
                theirs.exclude(id=judging.id)
                if judging and isinstance(judging, theirs.model)
                else theirs
            )
            counts[f"{what} upheld"] = cases.close(others, "upheld", order.now, "ban")
    details = [f"Until {moment(until)} UTC."] if until else []
    details += [f"{what}: {count}." for what, count in counts.items() if count]
    log("ban", order, player=player, detail=" ".join(details))


@atomic
def unban(player: models.Player, order: Order) -> None:
    banned = models.Player.objects.filter(id=player.id, banned=True)
    if not banned.update(banned=False, banned_until=None):
        raise Stale("This player is not banned.")
    # Open party pages are refreshed, since a host may now let the player back in.
    touch_parties(Q(entrants__player=player, ended_at=None))
    recheck_sockets(player.id, order.now)
    log("unban", order, player=player)


@atomic
def end_served_ban(player_id: str, now: float) -> None:
    """Lift a ban whose time is up, unless it has just been lifted or made longer."""
    player = locks.lock_players([player_id]).get(player_id)
    if player and player.banned and player.banned_until and player.banned_until <= as_datetime(now):
        unban(player, Order("The site", "The ban’s time was up.", now))


@atomic
def close(
    case: Case, order: Order, verdict: Verdict, consequence: Consequence | None = None
) -> None:
    """Take a report or flag off its queue. `judging.judge` carries out the consequence."""
    if not cases.close(type(case).objects.filter(id=case.id), verdict, order.now, consequence):
        raise Stale("This case is already closed.")
    game_id = case.game_id if isinstance(case, models.Report) else None
    act: Act = "uphold" if verdict == "upheld" else "dismiss"
    log(act, order, game_id=game_id, player=case.player, detail=f"{case}.")


@atomic
def retry(job: models.Job, order: Order) -> None:
    """Retry every failed job of this kind now, including those that were given up."""
    failing = models.Job.objects.filter(FAILING, kind=job.kind, process="")
    if not (count := failing.update(run_at=as_datetime(order.now))):
        raise Stale("No job of this kind is waiting after a failure.")
    log("retry", order, detail=f"Jobs of the kind {job.kind}: {count}.")


def _lock_person(subject: models.Player, now: float) -> models.Player:
    """Lock and reload the player, refusing a bot or a player who is deleted or merged."""
    player = locks.lock_players([subject.id])[subject.id]
    if player.bot:
        raise BadRequest("That cannot be done to a bot.")
    if player.gone:
        raise BadRequest("This player has been deleted, or has become part of an account.")
    locks.lock_all_of([player], now)
    return player
