"""Admin pages for entry links, and what staff can do to a player on a private site."""

from collections.abc import Callable
from datetime import date
from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern

from games.access import entry_links
from games.entry import actions
from games.models import EntryLink, Player
from games.models.entry import LONGEST_LABEL
from games.runtime import clock, public_address
from games.staff.pages import Act, Context, HistoryAdmin, column, time_column
from games.staff.rights import MAY_MODERATE, signature
from games.staff.search import Choice
from games.staff.tags import moment
from games.web.qr_codes import inline_qr_code

ADMISSIONS = {
    "before": Choice(
        "In from before", Q(admission="from_before", bot="", erased=False, merged_into=None)
    ),
    "let-in": Choice("Let in", Q(admission="let_in")),
    "put-out": Choice("Put out", Q(admission="put_out")),
    "brings": Choice("Brings people in", Q(brings_people_in=True)),
}


def _if_private(applies: Callable[[Player], bool]) -> Callable[[Player], bool]:
    return lambda player: settings.PRIVATE and applies(player)


PLAYER_ACTS = {
    "put-out": Act(
        "Put out",
        "The player can no longer open the site. Their tokens, device links and open sockets end, "
        "and they forfeit their games against others. Only staff, or an entry link that staff make "
        "afterwards, can let them back in. Revoke any link with which they could come as a new "
        "guest.",
        "The player is put out.",
        _if_private(actions.can_put_out),
        actions.put_out,
    ),
    "let-in": Act(
        "Let in",
        "The player can open the site. Their old tokens stay ended.",
        "The player is let in.",
        _if_private(actions.can_let_in),
        actions.let_in,
    ),
    "allow-bringing": Act(
        "Allow to bring people in",
        "The QR code of this account’s parties, and the link and cards of its clubs, let "
        "outsiders into the site.",
        "The account may bring people in.",
        _if_private(actions.can_allow_bringing),
        actions.allow_bringing,
    ),
    "stop-bringing": Act(
        "Stop bringing people in",
        "This account’s QR codes and links let nobody else in. Those who came by them stay.",
        "The account may no longer bring people in.",
        _if_private(lambda player: player.brings_people_in),
        actions.stop_bringing,
    ),
}


def _usual_last_day() -> date:
    return clock.as_datetime(clock.now()).date() + entry_links.USUAL_DAYS * entry_links.DAY


class LinkForm(forms.Form):
    label = forms.CharField(
        label="Who it is for",
        required=False,
        max_length=LONGEST_LABEL,
        help_text="Such as “Class 7B”. Only staff see it.",
    )
    uses = forms.IntegerField(
        label="How many people", initial=30, min_value=1, max_value=entry_links.MOST_USES
    )
    last_day = forms.DateField(
        label="Last day (UTC)",
        initial=_usual_last_day,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )


def _state(link: EntryLink) -> str:
    return entry_links.state_of(link, clock.now()).capitalize()


def _purpose(link: EntryLink) -> str:
    return str(link.party) if link.party else link.label


def _end(link: EntryLink) -> str:
    end = entry_links.end_of(link)
    if end is None:
        return "A day after the party"
    return moment(end) if link.party else moment(end - entry_links.DAY, "End of %d %b %Y")


class EntryLinkAdmin(HistoryAdmin):
    detail_template = "entry/admin/link.html"
    change_list_template = "entry/admin/links.html"
    list_display = ["link", "purpose", "state", "spent", "ends", "made"]
    list_select_related = ["party__host"]
    ordering = ["-id"]
    acts = {
        "revoke": Act(
            "Revoke",
            "The link lets nobody else in. Those who came by it stay.",
            "The link is revoked.",
            lambda link: not link.revoked,
            actions.revoke,
        )
    }

    link = column("Link", str)
    purpose = column("For", _purpose)
    state = column("State", _state)
    spent = column("Used", lambda link: f"{link.used:,} of {link.uses:,}")
    ends = column("Ends (UTC)", _end)
    made = time_column("Made")

    def detail(self, request: HttpRequest, subject: EntryLink) -> Context:
        return {"state": _state(subject), "ends": _end(subject)}

    def get_urls(self) -> list[URLPattern]:
        return [self.route("new/", self.new_view, "new"), *super().get_urls()]

    def new_view(self, request: HttpRequest) -> HttpResponse:
        if not request.user.has_perm(MAY_MODERATE):
            raise PermissionDenied
        form = LinkForm(request.POST if request.method == "POST" else None)
        context: dict[str, Any] = {"title": "New entry link", "form": form}
        if form.is_valid():
            try:
                link, page = actions.invite(
                    signature(request), now=clock.now(), **form.cleaned_data
                )
            except ValueError as error:
                form.add_error(None, str(error))
            else:
                # Render the link now. Showing it after a redirect would mean storing its code.
                address = public_address.link(request, page)
                context = {"title": str(link), "address": address, "qr": inline_qr_code(address)}
        frame = self.admin_site.each_context(request)
        return TemplateResponse(request, "entry/admin/new_link.html", frame | context)
