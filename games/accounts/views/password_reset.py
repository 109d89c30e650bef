"""Resetting a forgotten password by a link in an email."""

from typing import Any

from django.contrib import auth, messages
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.access import limits, passwords
from games.access.users import name_of
from games.accounts.actions import mail
from games.accounts.queries import mail_is_failing
from games.accounts.views.forms import NeedsEmail, NewPasswordForm
from games.accounts.views.sign_in import password_changed, sign_in
from games.runtime import clock, public_address
from games.web.addresses import way_back

# The page to return to is kept in the session, since the emailed link does not carry it.
_WAY_BACK = "after_reset"


class PasswordReset(NeedsEmail):
    template_name = "accounts/reset.html"
    form_class = PasswordResetForm

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(mail_is_failing=mail_is_failing(), **kwargs)

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        request, address = self.request, form.cleaned_data["email"]
        limits.spend("password_reset", address.casefold())
        limits.spend("password_reset", limits.address_of(request))
        if page := way_back(request):
            request.session[_WAY_BACK] = page
        mail.ask_for_reset(address, public_address.origin(request), get_language(), clock.now())
        messages.success(
            request, _("We will email that address. If an account has it, the mail holds a link.")
        )
        # The reset page is shown again, because it warns if mail is failing.
        return redirect("reset_password")


class NewPassword(NeedsEmail, PasswordResetConfirmView):
    template_name = "accounts/new_password.html"
    form_class = NewPasswordForm

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(**kwargs)
        return context | {"owner": name_of(self.user)} if self.validlink else context

    def form_valid(self, form: Any) -> HttpResponse:
        request = self.request
        super().form_valid(form)
        page = request.session.pop(_WAY_BACK, "/account")
        if request.user.is_authenticated:
            auth.logout(request)
        password_changed(request, form.user)
        if form.user.is_active and not passwords.is_barred(request, form.user):
            sign_in(request, form.user)
        return redirect(page)


urlpatterns = [
    path("account/reset", PasswordReset.as_view(), name="reset_password"),
    path("account/reset/<uidb64>/<token>", NewPassword.as_view(), name="new_password"),
]
