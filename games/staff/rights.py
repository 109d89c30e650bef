"""Who the staff are: the two permissions, their groups, and whose cases are their own."""

from typing import Any

from django.apps import AppConfig
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission, User
from django.db import connections
from django.http import HttpRequest

from games.staff.own_cases import players_of

MAY_REVIEW, MAY_MODERATE = "games.review_history", "games.moderate"
GROUPS = {"Reviewers": ["review_history"], "Moderators": ["review_history", "moderate"]}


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
    """Return the moderator's name for the log. It has the username, since names change hands."""
    username, name = request.user.get_username(), getattr(request.user, "first_name", "")
    return username if name in ("", username) else f"{username} ({name})"[:150]


def own_players(request: HttpRequest) -> frozenset[str]:
    """Return the players whose cases this user may not judge. A superuser may judge all cases."""
    user = request.user
    return players_of(user) if isinstance(user, User) and not user.is_superuser else frozenset()
