"""Signing up, in and out, and passwords."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth import views as auth_views
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext as _

from games.access import identity, limits
from games.actions import accounts, attendance
from games.queries.accounts import name_was_reset
from games.runtime import clock
from games.views import account_forms as forms
from games.views.account_forms import FormPage
from games.views.addresses import way_back


class SignUp(auth_views.RedirectURLMixin, FormPage):
    template_name = "account/sign_up.html"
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
        accounts.sign_up(guest, form.cleaned_data["name"], form.user, clock.now())
        return self._welcome(form.user)

    def form_invalid(self, form: forms.SignUpForm) -> HttpResponse:
        """A form sent twice finds its name taken, and the browser reads only the second answer."""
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
    template_name = "account/sign_in.html"
    form_class = forms.SignInForm
    redirect_authenticated_user = True

    def get_redirect_url(self) -> str:
        return way_back(self.request)

    def form_valid(self, form: Any) -> HttpResponse:
        guest = identity.guest_of(self.request)
        if guest and not guest.banned and guest.seats.exists():
            messages.success(self.request, "The games that you played here are now your account’s.")
        player = accounts.player_for(form.get_user(), clock.now())
        if name_was_reset(player):
            told = _("Staff have reset your name. It is now %(name)s, and you sign in with that.")
            messages.warning(self.request, told % {"name": player.name})
        return super().form_valid(form)


class SignOut(auth_views.LogoutView):
    next_page = "/"

    def post(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        # The session is all that a guest has, and a stale page must not throw it away.
        if not request.user.is_authenticated:
            return redirect("/")
        return super().post(request, *args, **kwargs)


class SetsPassword(FormPage):
    def form_valid(self, form: Any) -> HttpResponse:
        response, now = super().form_valid(form), clock.now()
        attendance.dismiss(accounts.player_for(form.user, now).id, now)
        messages.success(self.request, "Your password is changed. Other devices are signed out.")
        return response


class PasswordChange(SetsPassword, auth_views.PasswordChangeView):
    template_name = "account/password.html"
    form_class = forms.PasswordChangeForm
    success_url = "/account"


class NeedsEmail(FormPage):
    def setup(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        if not settings.EMAIL_URL:
            raise Http404("This site sends no email.")
        super().setup(request, *args, **kwargs)


class PasswordReset(NeedsEmail):
    template_name = "account/reset.html"
    form_class = PasswordResetForm

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        limits.spend("password_reset", form.cleaned_data["email"].casefold())
        limits.spend("password_reset", limits.address_of(self.request))
        site = urlsplit(settings.PUBLIC_URL or self.request.build_absolute_uri())
        form.save(
            domain_override=site.netloc,
            use_https=site.scheme == "https",
            subject_template_name="account/reset_subject.txt",
            email_template_name="account/reset_email.txt",
        )
        messages.success(self.request, "If an account has that address, a link is on its way.")
        return redirect("sign_in")


class NewPassword(SetsPassword, NeedsEmail, auth_views.PasswordResetConfirmView):
    template_name = "account/new_password.html"
    form_class = forms.NewPasswordForm
    success_url = "/account/sign-in"


urlpatterns = [
    path("account/sign-up", SignUp.as_view(), name="sign_up"),
    path("account/sign-in", SignIn.as_view(), name="sign_in"),
    path("account/sign-out", SignOut.as_view(), name="sign_out"),
    path("account/password", PasswordChange.as_view(), name="change_password"),
    path("account/reset", PasswordReset.as_view(), name="reset_password"),
    path("account/reset/<uidb64>/<token>", NewPassword.as_view(), name="new_password"),
]
