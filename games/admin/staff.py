"""Who the staff are: the two permissions, their groups, and the page that hands them out."""

from typing import Any

from django import forms
from django.apps import AppConfig
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission, User
from django.core.exceptions import PermissionDenied
from django.db import connections, models
from django.http import HttpRequest, HttpResponse

MAY_REVIEW, MAY_MODERATE = "games.review_history", "games.moderate"
GROUPS = {"Reviewers": ["review_history"], "Moderators": ["review_history", "moderate"]}


def make_groups(app_config: AppConfig, using: str, **kwargs: Any) -> None:
    """After every migration. Whatever else an operator has added to a group stays."""
    if Group._meta.db_table not in connections[using].introspection.table_names():
        return
    # Django makes permissions on the same signal, perhaps only after this.
    create_permissions(app_config, using=using, **kwargs)
    ours = Permission.objects.filter(content_type__app_label=app_config.label)
    for name, codenames in GROUPS.items():
        group, _ = Group.objects.get_or_create(name=name)
        group.permissions.add(*ours.filter(codename__in=codenames))


class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    """Nobody sets another's password or email here: signed in as a maker, they would see a code."""

    fieldsets = [
        (None, {"fields": ["name", "username", "date_joined", "last_login"]}),
        ("Permissions", {"fields": ["is_staff", "is_superuser", "groups"]}),
    ]
    list_display = ["name", "is_staff", "is_superuser", "date_joined"]
    list_filter = ["is_staff", "is_superuser", "groups"]
    search_fields = ["username", "first_name"]
    ordering = ["-is_staff", "-date_joined"]
    filter_horizontal = []
    formfield_overrides = {models.ManyToManyField: {"widget": forms.CheckboxSelectMultiple}}

    def name(self, user: User) -> str:
        return user.first_name or user.username

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["name", "username", "date_joined", "last_login"] if obj else []

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def user_change_password(
        self, request: HttpRequest, id: str, form_url: str = ""
    ) -> HttpResponse:
        raise PermissionDenied
