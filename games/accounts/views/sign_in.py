"""Signing up, in and out, and changing a password."""

from contextlib import suppress
from typing import Any

from django.contrib import auth, messages
from django.contrib.auth import views as auth_views
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.access import identity, insiders
from games.access.players import player_for
from games.access.sign_outs import recheck_sockets
from games.access.users import name_was_reset
from games.accounts.actions import merging, users
from games.accounts.actions.browsers import bring_guest_along, unsubscribe_others
from games.accounts.views import forms
from games.accounts.views.forms import FormPage
from games.runtime import clock
from games.web.addresses import way_back
from games.web.names import isolated


class SignUp(auth_views.RedirectURLMixin, FormPage):
    template_name = "accounts/sign_up.html"
    form_class = forms.SignUpForm
    next_page = "/account"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.user.is_authenticated:
            return redirect("account")
        return super().dispatch(request, *args, **kwargs)

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "guest": identity.guest_of(self.request)}

    def form_valid(self, form: forms.SignUpForm) -> HttpResponse:
        guest = identity.ensure_player(self.request)
        # Hashing is slow on purpose, so it comes before the transaction.
        form.user.set_password(form.cleaned_data["password1"])
        users.sign_up(guest, form.cleaned_data["name"], form.user, clock.now())
        unsubscribe_others(self.request, guest)
        return self._welcome(form.user)

    def form_invalid(self, form: forms.SignUpForm) -> HttpResponse:
        """Treat a form that was sent twice as a success, though the first request took the name."""
        player = identity.newcomer(self.request)
        if player and player.user:
            typed = {"username": form["name"].data, "password": form["password1"].data}
            with suppress(ValidationError):
                if auth.authenticate(self.request, **typed) == player.user:
                    return self._welcome(player.user)
        return super().form_invalid(form)

    def _welcome(self, user: User) -> HttpResponse:
        auth.login(self.request, user)
        messages.success(self.request, _("Your account is ready. Sign in with it on any device."))
        return redirect(self.get_success_url())


class SignIn(auth_views.LoginView, FormPage):
    template_name = "accounts/sign_in.html"
    form_class = forms.SignInForm

    def setup(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().setup(request, *args, **kwargs)
        # Redirecting an account that staff put out would loop, as the gate sends it back here.
        self.redirect_authenticated_user = insiders.browser_is_inside(request)

    def get_redirect_url(self) -> str:
        return way_back(self.request)

    def form_valid(self, form: Any) -> HttpResponse:
        sign_in(self.request, form.get_user())
        return redirect(self.get_success_url())


def sign_in(request: HttpRequest, user: User) -> None:
    """Sign in, and say what became of the browser's guest and of the account's name."""
    merged = bring_guest_along(request, user)
    auth.login(request, user)
    if merged.any_games:
        messages.success(request, _("The games that you played here are now your account’s."))
    tell_of_uncounted(request, merged)
    player = player_for(user, clock.now())
    if name_was_reset(player):
        told = _("Staff have reset your name. It is now %(name)s, and you sign in with that.")
        messages.warning(request, told % {"name": isolated(player.name)})


def tell_of_uncounted(request: HttpRequest, merged: merging.Merged) -> None:
    if merged.uncounted:
        why = ngettext(
            "%(count)s game of a daily code or challenge does not count, because you had "
            "already played that code.",
            "%(count)s games of daily codes or challenges do not count, because you had "
            "already played those codes.",
            merged.uncounted,
        )
        messages.warning(request, why % {"count": merged.uncounted})


class SignOut(auth_views.LogoutView):
    next_page = "/"

    def post(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        # A guest's identity lives only in the session, so a stale Sign out button must not end it.
        if not request.user.is_authenticated:
            return redirect("/")
        return super().post(request, *args, **kwargs)


class PasswordChange(FormPage, auth_views.PasswordChangeView):
    template_name = "accounts/password.html"
    form_class = forms.PasswordChangeForm

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        password_changed(self.request, form.user)
        return response


def password_changed(request: HttpRequest, user: User) -> None:
    now = clock.now()
    player = player_for(user, now)
    recheck_sockets(player.id, now)
    unsubscribe_others(request, player)
    told = _("The password of %(name)s is changed. Other devices are signed out.")
    messages.success(request, told % {"name": isolated(player.name)})


urlpatterns = [
    path("account/sign-up", SignUp.as_view(), name="sign_up"),
    path("account/sign-in", SignIn.as_view(), name="sign_in"),
    path("account/sign-out", SignOut.as_view(), name="sign_out"),
    path("account/password", PasswordChange.as_view(), name="change_password"),
]
