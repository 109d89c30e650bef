"""A player's own page: their name, email, tokens and data."""

from collections.abc import Callable
from typing import Any

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.mixins import LoginRequiredMixin
from django.contrib.auth.models import User
from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBadRequest,
    HttpResponseBase,
    HttpResponseRedirect,
)
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from games import models
from games.access import identity, limits, stale_pages
from games.access.spreadsheets import separator_for
from games.actions import accounts, players
from games.engine.refusals import BadRequest, RateLimited
from games.queries import exports, files, parties
from games.queries.accounts import name_was_reset
from games.queries.files import Records
from games.runtime import clock
from games.runtime.language import translated
from games.views import account_forms as forms
from games.views.account_forms import FormPage, NeedsEmail
from games.views.addresses import way_back


def _of_games(export: Callable[..., Records]) -> Callable[..., Records]:
    def own(player: models.Player, now: float) -> Records:
        return export(models.Game.objects.filter(seats__player=player), player.id, now)

    return own


DOWNLOADS: dict[tuple[str, str], Callable[..., Records]] = {
    ("games", "json"): _of_games(exports.states),
    ("games", "csv"): _of_games(exports.game_records),
    ("guesses", "csv"): _of_games(exports.guess_records),
    ("challenges", "csv"): exports.challenge_records,
    ("parties", "csv"): parties.own_records,
    ("ratings", "csv"): lambda player, now: exports.rating_records(player),
    ("puzzles", "csv"): lambda player, now: exports.puzzle_records(player),
}


class Account(FormPage):
    template_name = "account/account.html"
    form_class = forms.NameForm

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "player": identity.player_of(self.request)}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(**kwargs)
        player = context["form"].player
        return context | {"name_was_reset": player is not None and name_was_reset(player)}

    def form_valid(self, form: forms.NameForm) -> HttpResponse:
        stale_pages.check(self.request, self.request.POST.get("player"))
        player = identity.ensure_player(self.request)
        limits.spend("renames", player.id)
        players.rename(player, form.cleaned_data["name"], clock.now())
        messages.success(self.request, _("Your name is saved."))
        return HttpResponseRedirect(way_back(self.request) or "/account")


class ConfirmedPage(FormPage):
    def get_form_kwargs(self) -> dict[str, Any]:
        user = self.request.user
        return {**super().get_form_kwargs(), "user": user if isinstance(user, User) else None}


class Email(LoginRequiredMixin, NeedsEmail, ConfirmedPage):
    template_name = "account/email.html"
    form_class = forms.EmailForm

    def get_initial(self) -> dict[str, Any]:
        assert isinstance(self.request.user, User)
        return {"email": self.request.user.email}

    def form_valid(self, form: forms.EmailForm) -> HttpResponse:
        assert form.user is not None
        accounts.set_email(form.user, form.cleaned_data["email"])
        done = _("Your email is saved.") if form.user.email else _("Your email is removed.")
        messages.success(self.request, done)
        return redirect("account")


class Tokens(LoginRequiredMixin, FormPage):
    template_name = "account/tokens.html"
    form_class = forms.TokenForm

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        tokens = models.Token.objects.filter(player__user=self.request.user.pk).order_by("-id")
        return super().get_context_data(tokens=tokens, **kwargs)

    def form_valid(self, form: forms.TokenForm) -> HttpResponse:
        player = identity.ensure_player(self.request)
        token = players.issue_token(player, clock.now(), form.cleaned_data["label"])
        # No redirect: the token would have to be kept somewhere on the way.
        return self.render_to_response(self.get_context_data(form=forms.TokenForm(), token=token))


@require_POST
@login_required(redirect_field_name=None)
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    if player := identity.player_of(request):
        players.revoke_token(player, token_id, clock.now())
        messages.success(request, _("The token is revoked."))
    return redirect("tokens")


@require_GET
def download(request: HttpRequest, kind: str, form: files.Format) -> HttpResponseBase:
    player = identity.player_of(request)
    if player is None:
        return redirect("account")
    try:
        separator = separator_for(request, request.GET.get("separator"))
    except BadRequest as refusal:
        return HttpResponseBadRequest(translated(refusal), content_type="text/plain; charset=utf-8")
    try:
        limits.spend("exports", player.id)
    except RateLimited as refusal:
        messages.error(request, translated(refusal))
        return redirect("account")
    records = DOWNLOADS[kind, form](player, clock.now())
    return files.download(records, form, f"mastermind-{kind}", separator)


class Deletion(ConfirmedPage):
    template_name = "account/delete.html"
    form_class = forms.DeletionForm

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        player = identity.player_of(request)
        if player is None or player.erased:
            return redirect("account")
        self.player = player
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: forms.DeletionForm) -> HttpResponse:
        accounts.erase(self.player, clock.now())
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
    *(
        path(f"account/{kind}.{form}", download, {"kind": kind, "form": form})
        for kind, form in DOWNLOADS
    ),
]
