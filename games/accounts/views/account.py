"""A player's own page: their name, email, tokens and data."""

from typing import Any

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.mixins import LoginRequiredMixin
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games import models
from games.access import identity, limits, names
from games.access.users import name_was_reset
from games.accounts.actions import tokens, users
from games.accounts.actions.erasing import erase
from games.accounts.views import forms
from games.accounts.views.forms import FormPage, NeedsEmail
from games.runtime import clock, disk
from games.web.addresses import way_back


class Account(FormPage):
    template_name = "accounts/account.html"
    form_class = forms.NameForm

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "player": identity.player_of(self.request)}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(**kwargs)
        player = context["form"].player
        return context | {"name_was_reset": player is not None and name_was_reset(player)}

    def form_valid(self, form: forms.NameForm) -> HttpResponse:
        identity.check_page(self.request, self.request.POST.get("player"))
        player = identity.ensure_player(self.request)
        limits.spend("renames", player.id)
        names.rename(player, form.cleaned_data["name"], clock.now())
        messages.success(self.request, _("Your name is saved."))
        return HttpResponseRedirect(way_back(self.request) or "/account")


class ConfirmedPage(FormPage):
    def get_form_kwargs(self) -> dict[str, Any]:
        user = self.request.user
        return {**super().get_form_kwargs(), "user": user if isinstance(user, User) else None}


class Email(LoginRequiredMixin, NeedsEmail, ConfirmedPage):
    template_name = "accounts/email.html"
    form_class = forms.EmailForm

    def get_initial(self) -> dict[str, Any]:
        assert isinstance(self.request.user, User)
        return {"email": self.request.user.email}

    def form_valid(self, form: forms.EmailForm) -> HttpResponse:
        assert form.user is not None
        users.set_email(form.user, form.cleaned_data["email"])
        done = _("Your email is saved.") if form.user.email else _("Your email is removed.")
        messages.success(self.request, done)
        return redirect("account")


class Tokens(LoginRequiredMixin, FormPage):
    template_name = "accounts/tokens.html"
    form_class = forms.TokenForm

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        own = models.Token.objects.filter(player__user=self.request.user.pk).order_by("-id")
        return super().get_context_data(tokens=own, **kwargs)

    def form_valid(self, form: forms.TokenForm) -> HttpResponse:
        player = identity.ensure_player(self.request)
        token = tokens.issue_token(player, clock.now(), **form.cleaned_data)
        # Render the token now. To show it after a redirect, the server would have to store it.
        return self.render_to_response(self.get_context_data(form=forms.TokenForm(), token=token))


@require_POST
@login_required(redirect_field_name=None)
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    if player := identity.player_of(request):
        tokens.revoke_token(player, token_id, clock.now())
        messages.success(request, _("The token is revoked."))
    return redirect("tokens")


class Deletion(ConfirmedPage):
    template_name = "accounts/delete.html"
    form_class = forms.DeletionForm

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        player = identity.player_of(request)
        if player is None or player.erased:
            return redirect("account")
        self.player = player
        return super().dispatch(request, *args, **kwargs)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(backup_days=disk.COPIES_KEPT_DAYS, **kwargs)

    def form_valid(self, form: forms.DeletionForm) -> HttpResponse:
        erase(self.player, clock.now())
        auth.logout(self.request)
        if self.player.banned:
            self.request.session[identity.GUEST_KEY] = self.player.id
        messages.success(
            self.request, _("Your name and details are deleted. Thank you for playing.")
        )
        return redirect("/")


urlpatterns = [
    path("account", Account.as_view(), name="account"),
    path("account/email", Email.as_view(), name="change_email"),
    path("account/tokens", Tokens.as_view(), name="tokens"),
    path("account/tokens/<int:token_id>/revoke", revoke_token, name="revoke_token"),
    path("account/delete", Deletion.as_view(), name="delete_identity"),
]
