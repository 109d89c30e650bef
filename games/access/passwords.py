"""Checking a name and a password, for the site's sign-in and the admin's alike."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import UserAttributeSimilarityValidator
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.views.decorators.debug import sensitive_variables

from games.access import identity, limits
from games.engine.names import name_key
from games.engine.refusals import Forbidden, RateLimited
from games.queries.accounts import users_named


class NameBackend(ModelBackend):
    """Its refusals are ValidationErrors, which any of Django's sign-in forms will show."""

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
        if request:
            _throttle(request, name_key(username))
        users = [user for user in users_named(username) if user.is_active]
        if not users:
            # An unknown name takes as long as a wrong password.
            make_password(password)
        user = next((user for user in users if user.check_password(password)), None)
        guest = identity.guest_of(request) if request else None
        if user and guest and guest.banned and not user.is_staff:
            raise ValidationError(identity.BANNED, Forbidden.code)
        return user


class UnlikeNameValidator(UserAttributeSimilarityValidator):
    def get_error_message(self) -> str:
        # Django's own would speak of a first name, which is only where the name is kept.
        return "This password is too similar to your name or email."


def _throttle(request: HttpRequest, name: str) -> None:
    """Narrowest first: hammering one name spends little of a class's allowance, or the owner's."""
    address = limits.address_of(request)
    try:
        limits.spend("sign_in", f"{address} {name}")
        limits.spend("sign_in", address)
        limits.spend("sign_in_as", name)
    except RateLimited as refusal:
        raise ValidationError(refusal.message, refusal.code) from None
