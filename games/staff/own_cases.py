"""Which cases a moderator has a stake in, and so may not judge."""

from collections.abc import Collection

from django.contrib.auth.models import User
from django.db.models import Model, Q, QuerySet

from games import models
from games.models.party import involving


def players_of(user: User) -> frozenset[str]:
    """Return the ids of the user's player and of every guest that they were before signing in."""
    own = models.Player.objects.filter(Q(user=user) | Q(merged_into__user=user))
    return frozenset(own.values_list("id", flat=True))


def concerns(subject: Model, players: frozenset[str]) -> bool:
    """Return whether one of these players has a stake in this game, player or case."""
    match subject:
        case models.Game():
            return _has_part_in(subject.id, players)
        case models.Party():
            return _parties_of(players).filter(id=subject.id).exists()
        case models.Report():
            named = not players.isdisjoint({subject.player_id, subject.reporter_id})
            return named or _has_part_in(subject.game_id, players)
        case models.Flag():
            return subject.player_id in players
        case models.Player():
            return subject.id in players or _is_rival(subject, players)
        case models.Job():
            return False
    raise TypeError(f"Nothing says who has a stake in a {type(subject).__name__}.")


def _has_part_in(game_id: str, players: frozenset[str]) -> bool:
    """Return whether they play in or are invited to the game, or are in its party or challenge."""
    part = (
        Q(seats__player__in=players)
        | Q(invited__has_any_keys=list(players))
        | Q(party__in=_parties_of(players))
        | Q(shared__author__in=players)
    )
    return bool(players) and models.Game.objects.filter(part, id=game_id).exists()


def _parties_of(players: Collection[str]) -> QuerySet[models.Party]:
    return models.Party.objects.filter(involving(players))


def _is_rival(subject: models.Player, players: frozenset[str]) -> bool:
    """Return whether a ban on `subject` could benefit these players or avenge a report on them.

    It could settle their game or party, or uphold their report. A decided report counts too.
    """
    playing = subject.seats.filter(game__ended_at=None, game__seats__player__in=players)
    together = _parties_of(players).filter(ended_at=None, id__in=_parties_of([subject.id]))
    return (
        playing.exists()
        or together.exists()
        or subject.reports.filter(status="open", reporter__in=players).exists()
        or subject.reports_made.filter(player__in=players).exists()
    )
