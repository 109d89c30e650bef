"""Who the staff are: the three permissions, their groups, and whose cases are their own."""

from collections.abc import Collection
from typing import Any

from django.apps import AppConfig
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission, User
from django.db import connections
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest

from games import models
from games.models.party import involving

MAY_REVIEW, MAY_MODERATE = "games.review_history", "games.moderate"
MAY_ERASE = "games.erase"
GROUPS = {
    "Reviewers": ["review_history"],
    "Moderators": ["review_history", "moderate"],
    "Erasers": ["review_history", "erase"],
}


def make_groups(app_config: AppConfig, using: str, **kwargs: Any) -> None:
    """Create the staff groups after each migration, keeping permissions that an operator added."""
    if Group._meta.db_table not in connections[using].introspection.table_names():
        return
    # Django makes permissions on the same signal, perhaps only after this.
    create_permissions(app_config, using=using, **kwargs)
    ours = Permission.objects.filter(content_type__app_label=app_config.label)
    for name, codenames in GROUPS.items():
        group, _ = Group.objects.get_or_create(name=name)
        group.permissions.add(*ours.filter(codename__in=codenames))


def signature(request: HttpRequest) -> str:
    """Return the moderator's signature for the log. Names can change, so it has the username."""
    username, name = request.user.get_username(), getattr(request.user, "first_name", "")
    return username if name in ("", username) else f"{username} ({name})"[:150]


def own_players(request: HttpRequest) -> frozenset[str]:
    """Return the players whose cases this user may not judge. A superuser may judge all cases."""
    user = request.user
    if not isinstance(user, User) or user.is_superuser:
        return frozenset()
    # These are the user's player, and every guest that they were before signing in.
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
        case models.Club():
            return subject.members.filter(player__in=players).exists()
        case models.Member():
            return concerns(subject.club, players)
        case models.Job() | models.EntryLink():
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
    # A host who does not play, such as a teacher, has nothing to win in their party.
    together = _parties_of([subject.id]).filter(ended_at=None, entrants__player__in=players)
    return (
        playing.exists()
        or together.exists()
        or subject.reports.filter(status="open", reporter__in=players).exists()
        or subject.reports_made.filter(player__in=players).exists()
    )
