"""Checking a name and a password, for the site's sign-in and the admin's alike."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import (
    MinimumLengthValidator,
    UserAttributeSimilarityValidator,
)
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext, ngettext
from django.views.decorators.debug import sensitive_variables

from games.access import identity, limits
from games.access.users import users_signing_in_as
from games.engine.names import name_key
from games.engine.refusals import Forbidden, RateLimited
from games.runtime.language import translated
from games.store import locks


class NameBackend(ModelBackend):
    """Signs users in by name. It raises ValidationError, which Django's sign-in forms display."""

    @sensitive_variables("password")
    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> User | None:
        if username is None or password is None:
            return None
        users = [user for user in users_signing_in_as(username) if user.is_active]
        if request:
            # With the password's hash in the key, a new password lifts every lockout.
            _throttle(request, f"{name_key(username)} {users[0].password if users else ''}")
        if not users:
            # Hashing anyway makes an unknown name take as long as a wrong password.
            make_password(password)
        user = next((user for user in users if user.check_password(password)), None)
        if user and request and is_barred(request, user):
            raise ValidationError(translated(locks.ban()), Forbidden.code)
        return user


def is_barred(request: HttpRequest, user: User) -> bool:
    """Return whether the browser's guest is banned, which bars all accounts except staff's."""
    guest = identity.guest_of(request)
    return guest is not None and guest.banned and not user.is_staff


class UnlikeNameValidator(UserAttributeSimilarityValidator):
    def get_error_message(self) -> str:
        # Django's message would say "first name", the field in which we keep the player's name.
        return gettext("This password is too similar to your name or email.")


class LengthValidator(MinimumLengthValidator):
    def get_error_message(self) -> str:
        # Django's message is untranslated in several of its catalogues.
        return ngettext(
            "This password is too short: it needs at least %(count)s character.",
            "This password is too short: it needs at least %(count)s characters.",
            self.min_length,
        ) % {"count": self.min_length}


def _throttle(request: HttpRequest, name: str) -> None:
    """Count a sign-in. The narrowest limit goes first, so a refused try uses up no wider one."""
    address = limits.address_of(request)
    try:
        limits.spend("sign_in", f"{address} {name}")
        limits.spend("sign_in", address)
        limits.spend("sign_in_as", name)
    except RateLimited as refusal:
        raise ValidationError(translated(refusal), refusal.code) from None
