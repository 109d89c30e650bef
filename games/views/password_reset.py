"""Resetting a forgotten password by a link in an email."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path

from games.access import limits, passwords
from games.queries.accounts import name_of
from games.views.account_forms import NeedsEmail, NewPasswordForm
from games.views.addresses import way_back
from games.views.sign_in import password_changed, sign_in

# The page to go back to is kept in the session, since the way leads through a mailbox.
_WAY_BACK = "after_reset"


class PasswordReset(NeedsEmail):
    template_name = "account/reset.html"
    form_class = PasswordResetForm

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        limits.spend("password_reset", form.cleaned_data["email"].casefold())
        limits.spend("password_reset", limits.address_of(self.request))
        if page := way_back(self.request):
            self.request.session[_WAY_BACK] = page
        site = urlsplit(settings.PUBLIC_URL or self.request.build_absolute_uri())
        form.save(
            domain_override=site.netloc,
            use_https=site.scheme == "https",
            subject_template_name="account/reset_subject.txt",
            email_template_name="account/reset_email.txt",
        )
        messages.success(self.request, "If an account has that address, a link is on its way.")
        return redirect("sign_in")


class NewPassword(NeedsEmail, PasswordResetConfirmView):
    template_name = "account/new_password.html"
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
