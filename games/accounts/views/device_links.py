"""A guest's other device: showing the link on one, and confirming it on the other.

The code travels after the address's `#` and then in POST bodies, so no log or Referer holds it.
"""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.access import identity
from games.accounts.actions import device_links
from games.accounts.views.forms import FormPage
from games.accounts.views.sign_in import tell_of_uncounted
from games.engine.refusals import Forbidden
from games.models import Player
from games.runtime import clock, public_address
from games.store import locks
from games.web.gate import wanted_page
from games.web.names import isolated
from games.web.qr_codes import inline_qr_code


class ShowLink(FormPage):
    template_name = "accounts/device.html"
    form_class = forms.Form
    extra_context = {"minutes": device_links.LINK_MINUTES}

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        player = identity.player_of(request)
        if player is None or player.user_id:
            return redirect("account")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: forms.Form) -> HttpResponse:
        code = device_links.issue_link(identity.ensure_player(self.request), clock.now())
        link = public_address.link(self.request, f"{reverse('use_device_link')}#{code}")
        picture = inline_qr_code(link)
        # Render the link now. To show it after a redirect, the server would have to store its code.
        return self.render_to_response(self.get_context_data(link=link, qr_code=picture))


class LinkForm(forms.Form):
    link = forms.CharField(
        label=gettext_lazy("The link from your other device"),
        max_length=500,
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false", "dir": "ltr"}),
    )
    confirmed = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def clean_link(self) -> str:
        """Return the link's code, without punctuation that a chat app may have added."""
        return str(self.cleaned_data["link"]).rpartition("#")[2].strip(" .,)>").lower()


class UseLink(FormPage):
    template_name = "accounts/use_device_link.html"
    form_class = LinkForm

    def form_valid(self, form: LinkForm) -> HttpResponse:
        request, code, now = self.request, form.cleaned_data["link"], clock.now()
        present, browser = _guest_here(request), identity.browser_of(request) or "?"
        owner = device_links.owner_of(code, browser, now)
        if owner == present:
            told = _("This browser already plays as %(name)s.")
        elif not form.cleaned_data["confirmed"]:
            return self.render_to_response(self.get_context_data(owner=owner, code=code))
        else:
            owner, merged = device_links.use_link(code, browser, present, now)
            identity.become_guest(request, owner)
            tell_of_uncounted(request, merged)
            told = _("This browser now plays as %(name)s.")
        messages.success(request, told % {"name": isolated(owner.name)})
        return redirect(wanted_page(request))


def _guest_here(request: HttpRequest) -> Player | None:
    if request.user.is_authenticated:
        raise Forbidden("This browser is signed in to an account. Sign out first to use the link.")
    guest = identity.guest_of(request)
    if guest and guest.banned:
        raise locks.ban(guest)
    return guest


urlpatterns = [
    path("account/device", ShowLink.as_view(), name="device_link"),
    path("account/device/use", UseLink.as_view(), name="use_device_link"),
]
