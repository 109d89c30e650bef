"""The pages that list and make a player's clubs, show the joining link, and follow it."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext, gettext_lazy

from games.access import identity, insiders, limits, names
from games.accounts.views.forms import FormPage, NameForm
from games.clubs.actions import clubs, joining
from games.clubs.actions.entering import brings_people_in
from games.clubs.queries.members import club_with_code, places_of
from games.clubs.views.forms import ClubPage
from games.engine.refusals import NotFound
from games.runtime import clock, public_address
from games.runtime.language import translated
from games.web.qr_codes import inline_qr_code


class ClubForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("The club’s name"),
        widget=forms.TextInput({"autocomplete": "off", "dir": "auto"}),
    )


class OwnClubs(FormPage):
    template_name = "clubs/clubs.html"
    form_class = ClubForm

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        places = places_of(identity.player_of(self.request))
        return super().get_context_data(places=places, **kwargs)

    def form_valid(self, form: ClubForm) -> HttpResponse:
        identity.check_page(self.request, self.request.POST.get("player"))
        player = identity.ensure_player(self.request)
        limits.spend("clubs", player.id)
        leader = clubs.create_club(player, form.cleaned_data["name"], clock.now(), once=True)
        return redirect("club_invite", leader.club_id)


class Invite(ClubPage):
    template_name = "clubs/invite.html"
    for_leaders = True

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        link = public_address.link(self.request, reverse("join_club", args=[self.club.join_code]))
        return super().get_context_data(
            link=link,
            qr_code=inline_qr_code(link),
            only_insiders=settings.PRIVATE and not brings_people_in(self.club),
            **kwargs,
        )

    def act(self, asked: str) -> HttpResponse:
        clubs.renew_link(self.club.id, self.player)
        messages.success(self.request, gettext("The link is new. The old one no longer works."))
        return redirect("club_invite", self.club.id)


class Join(FormPage):
    template_name = "clubs/join.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            self.club = club_with_code(kwargs["code"])
        except NotFound as refusal:
            gone = render(request, "clubs/join.html", {"gone": translated(refusal)}, status=404)
            add_never_cache_headers(gone)
            return gone
        if not insiders.browser_is_inside(request) and not brings_people_in(self.club):
            return redirect_to_login(request.path)
        self.player = identity.player_of(request)
        self.joined = places_of(self.player).filter(club=self.club).exists()
        # A guest is not redirected, since on a shared browser the visitor may be somebody else.
        if self.joined and self.player and (self.player.user_id or self.player.has_card):
            return redirect("club", self.club.id)
        return super().dispatch(request, *args, **kwargs)

    def get_form(self, form_class: Any = None) -> forms.Form:
        """Ask a guest for a name, so that a leader can tell who has joined."""
        player = self.player
        if player and (self.joined or player.user_id or player.has_card):
            return forms.Form(**self.get_form_kwargs())
        return NameForm(player, **self.get_form_kwargs())

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(club=self.club, joined=self.joined, **kwargs)

    def form_valid(self, form: forms.Form) -> HttpResponse:
        request, now = self.request, clock.now()
        identity.check_page(request, request.POST.get("player"))
        if name := form.cleaned_data.get("name"):
            joining.check_name_is_free(self.club, name)
        player = identity.ensure_player(request)
        limits.spend("clubs", player.id)
        if name:
            limits.spend("renames", player.id)
            names.rename(player, name, now)
        return redirect("club", joining.join(self.club.join_code, player, now).club_id)


urlpatterns = [
    path("clubs", OwnClubs.as_view(), name="clubs"),
    path("clubs/join/<str:code>", Join.as_view(), name="join_club"),
    path("clubs/<str:club_id>/invite", Invite.as_view(), name="club_invite"),
]
