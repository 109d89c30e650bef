"""The view that a club's pages with forms share."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from games.access import identity, limits
from games.accounts.views.forms import FormPage
from games.clubs.queries.members import leadership, membership


class ClubPage(FormPage):
    """A page for members. It shows a refusal above its forms, whose buttons are named `do`."""

    form_class = forms.Form
    for_leaders = False

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        find = leadership if self.for_leaders else membership
        self.member = find(kwargs["club_id"], identity.player_of(request))
        self.club, self.player = self.member.club, self.member.player
        return super().dispatch(request, *args, **kwargs)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(club=self.club, member=self.member, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        identity.check_page(self.request, self.request.POST.get("player"))
        limits.spend("clubs", self.player.id)
        return self.act(self.request.POST.get("do", ""))

    def act(self, asked: str) -> HttpResponse:
        """Do what the button with this value asks for."""
        raise NotImplementedError
