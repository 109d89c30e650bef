"""From a pasted list of names to printed cards, and signing in and out with a card."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from games.access import card_sessions, identity, limits
from games.accounts.actions.browsers import forget_guest
from games.accounts.queries import has_games
from games.accounts.views.forms import FormPage
from games.clubs.actions import cards
from games.clubs.actions.entering import admit
from games.clubs.actions.joining import MOST_MEMBERS, check_room
from games.clubs.limits.cards import member_with
from games.clubs.queries.cards import sort_out
from games.clubs.views.forms import ClubPage
from games.engine.name_lists import EVERY_CELL, read_names
from games.inbox.actions.push import SESSION_KEY
from games.models import Club, Player, PushSubscription
from games.runtime import clock, public_address
from games.runtime.language import translated
from games.web.names import isolated
from games.web.qr_codes import inline_qr_code

_DOUBTS = {
    "columns": _("The list has several columns and no header, so check how the names were read."),
    "comma": _("A comma was read as “last name, first name”. Check that this is right."),
    "one_line": _("Everything is on one line, so each part was read as one person."),
}


class PastedList(ClubPage):
    template_name = "clubs/list.html"
    for_leaders = True

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(text=self.request.POST.get("text", ""), **kwargs)

    def act(self, asked: str) -> HttpResponse:
        posted = self.request.POST
        text = posted.get("text", "")
        # If the list was corrected after its preview, the names in that preview are out of date.
        if asked != "make" or text.splitlines() != posted.get("checked", text).splitlines():
            return self.render_to_response(self.get_context_data(**self._preview()))
        limits.spend("club_lists", self.player.id)
        names, key = posted.getlist("name"), posted.get("key", "")
        made = cards.add_members(self.club.id, self.player, names, clock.now(), key)
        return printable(self.request, self.club, made, posted.get("left_out", ""))

    def _preview(self) -> dict[str, object]:
        posted = self.request.POST
        found = read_names(posted.get("text", ""), posted.get("reading", ""))
        # Checking each name takes time, so a list that no club could hold is refused before that.
        if (different := len({entry.text for entry in found.names})) > MOST_MEMBERS:
            check_room(self.club, different)
        names, refused = sort_out(self.club, found.names)
        if names:
            check_room(self.club, len(names))
        return {
            "found": found,
            "names": names,
            "refused": [(entry, translated(why)) for entry, why in refused],
            "left_out": " · ".join(isolated(entry.text[:60]) for entry, _ in refused),
            "chosen": found.reading if posted.get("reading") else "",
            "doubt": _DOUBTS[found.doubt] if found.doubt and not posted.get("reading") else "",
            "every_cell": EVERY_CELL,
            "key": cards.new_key(),
        }


def printable(
    request: HttpRequest, club: Club, made: Sequence[cards.Card], left_out: str = ""
) -> HttpResponse:
    """Render the cards now. Showing them after a redirect would mean storing their codes."""
    address = public_address.link(request, reverse("card"))
    # The code comes after the `#`, so that no log holds it.
    pictured = [(card, inline_qr_code(f"{address}#{card.code.replace(' ', '')}")) for card in made]
    context = {
        "club": club,
        "cards": pictured,
        "left_out": left_out,
        "address": address.partition("://")[2],
        "local": public_address.is_local(address),
    }
    return render(request, "clubs/cards.html", context)


class CardForm(forms.Form):
    code = forms.CharField(
        label=_("The code on your card"),
        max_length=300,
        widget=forms.TextInput(
            {
                "class": "card-code",
                "autocomplete": "off",
                "autocapitalize": "characters",
                "autocorrect": "off",
                "spellcheck": "false",
                "dir": "ltr",
                "autofocus": True,
            }
        ),
    )
    own = forms.BooleanField(label=_("This device is mine, so keep me signed in"), required=False)
    confirmed = forms.BooleanField(required=False, widget=forms.HiddenInput)


class UseCard(FormPage):
    template_name = "clubs/card.html"
    form_class = CardForm

    def form_valid(self, form: CardForm) -> HttpResponse:
        request, typed = self.request, form.cleaned_data
        member, guest = member_with(request, typed["code"]), identity.guest_of(request)
        admit(member.player, member.club)
        if guest and _has_something_to_lose(request, guest) and not typed["confirmed"]:
            context = self.get_context_data(form=form, holder=member.player)
            return self.render_to_response(context)
        if identity.player_of(request) != member.player:
            _hand_back(request)
        identity.become_guest(request, member.player)
        card_sessions.begin(request, member, typed["own"], clock.now())
        return redirect("club", member.club_id)


def _has_something_to_lose(request: HttpRequest, guest: Player) -> bool:
    if guest.has_card or request.user.is_authenticated:
        return False
    return has_games(guest) or guest.memberships.exists()


def _hand_back(request: HttpRequest) -> None:
    """Sign out whoever is using this browser, so that they are not merged with the next person."""
    if request.user.is_authenticated:
        auth.logout(request)
    elif guest := identity.guest_of(request):
        forget_guest(request, guest)
    elif endpoint := request.session.pop(SESSION_KEY, ""):
        # The previous card's session timed out, which left its push subscription in this browser.
        PushSubscription.objects.filter(endpoint=endpoint).delete()


@require_POST
def put_card_away(request: HttpRequest) -> HttpResponse:
    player = identity.player_of(request)
    # An ordinary guest lives only in the session, so a stale sign-out button must not end it.
    if player is None or player.has_card:
        _hand_back(request)
    return redirect("card")


urlpatterns = [
    path("card", UseCard.as_view(), name="card"),
    path("card/out", put_card_away, name="card_out"),
    path("clubs/<str:club_id>/list", PastedList.as_view(), name="club_list"),
]
