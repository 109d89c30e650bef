"""Admin pages for accounts and groups. Every change of staff rights is logged."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm
from django.contrib.auth.models import Group, User
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import models
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from games.access.users import USERNAME_PREFIX, users_named
from games.runtime import clock
from games.staff.orders import log_rights
from games.staff.pages import time_column
from games.staff.rights import signature


class NewAccountForm(AdminUserCreationForm):
    def clean_username(self) -> str:
        """Refuse a username that could match an account's name, since sign-in accepts either."""
        username: str = self.cleaned_data["username"]
        if users_named(username) or username.lower().startswith(USERNAME_PREFIX):
            raise ValidationError(
                "An account has that name. Choose another, or give that account staff status."
            )
        return username


class RightsForm(UserChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any]:
        ticked = self.cleaned_data
        superusers = User.objects.filter(is_superuser=True, is_staff=True, is_active=True)
        # The rows are locked so that the last two superusers cannot step down at once.
        locked = superusers.select_for_update(no_key=True).order_by("pk")
        if list(locked) == [self.instance] and not (ticked["is_superuser"] and ticked["is_staff"]):
            raise ValidationError("This is the only superuser. Make another one first.")
        return ticked


class AccountAdmin(auth_admin.UserAdmin):  # type: ignore[type-arg]
    """Staff cannot set a password or email, or they could sign in as a player and see a code."""

    form, add_form = RightsForm, NewAccountForm
    fieldsets = [
        (None, {"fields": ["name", "username", "date_joined", "last_login"]}),
        ("Permissions", {"fields": ["is_staff", "is_superuser", "groups"]}),
    ]
    list_display = ["name", "is_staff", "is_superuser", "joined"]
    show_facets = admin.ShowFacets.NEVER
    list_filter = ["is_staff", "is_superuser", "groups"]
    search_fields = ["username", "first_name"]
    ordering = ["-is_staff", "-date_joined"]
    filter_horizontal = []
    formfield_overrides = {models.ManyToManyField: {"widget": forms.CheckboxSelectMultiple}}

    joined = time_column("Joined", "date_joined")

    def name(self, user: User) -> str:
        return user.first_name or user.username

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Accounts"})

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """Title the page with the account's name, since a player's username is only an id."""
        title = self.name(context["original"]) if context["original"] else "New account"
        named = context | {"title": title, "subtitle": None}
        return super().render_change_form(request, named, *args, **kwargs)

    def response_change(self, request: HttpRequest, obj: User) -> HttpResponse:
        """Name the account in Django's message of success. The user is not saved again."""
        obj.username = self.name(obj)
        return super().response_change(request, obj)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["name", "username", "date_joined", "last_login"] if obj else []

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def user_change_password(
        self, request: HttpRequest, id: str, form_url: str = ""
    ) -> HttpResponse:
        raise PermissionDenied

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        """Save only the rights: a full save could undo a deletion, rename or new password."""
        obj.save(update_fields=["is_staff", "is_superuser"] if change else None)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        user, was = form.instance, form.initial
        before = _rights(was["is_staff"], was["is_superuser"], was["groups"]) if change else set()
        after = _rights(user.is_staff, user.is_superuser, user.groups.all())
        words = _difference(before, after) if change else "added"
        _log(request, f"Account {user.username}", words, user)


class GroupAdmin(auth_admin.GroupAdmin):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Groups"})

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        group = form.instance
        before = {permission.codename for permission in form.initial.get("permissions", ())}
        after = {permission.codename for permission in group.permissions.all()}
        words = [_difference(before, after)] if before != after else []
        if "name" in form.changed_data:
            words.insert(0, f"renamed from {form.initial['name']}" if change else "added")
        _log(request, f"Group {group}", "; ".join(words))

    def log_deletions(self, request: HttpRequest, queryset: QuerySet[Group]) -> Any:
        for group in queryset:
            _log(request, f"Group {group}", "deleted")
        return super().log_deletions(request, queryset)


def _rights(staff: bool, superuser: bool, groups: Any) -> set[str]:
    held = {"staff status": staff, "superuser status": superuser}
    return {right for right in held if held[right]} | {f"group {group}" for group in groups}


def _difference(before: set[str], after: set[str]) -> str:
    changes = {"gained": after - before, "lost": before - after}
    return "; ".join(f"{way} {', '.join(sorted(each))}" for way, each in changes.items() if each)


def _log(request: HttpRequest, whose: str, change: str, user: User | None = None) -> None:
    if change:
        log_rights(signature(request), f"{whose}: {change}.", user, clock.now())
