"""A player's profile, their games and all-time record, and the leaderboard."""

from collections.abc import Callable

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from games.access.identity import player_id_of, player_of
from games.models import Player
from games.models.fields import is_id
from games.parties.queries import listed_for
from games.play.queries.invitations import obstacle
from games.records.queries import challenges, daily, figures, ratings, rivals
from games.records.queries.history import KINDS, Filters, history, seats_shown
from games.records.views.daily import streaks_for
from games.records.views.progress import progress_of
from games.runtime import clock
from games.store import clubs
from games.web.labels import kind_name
from games.web.pages import uncached_get
from games.web.paging import page_number

SHORT_LIST, LONG_LIST, RECENT_GAMES = 5, 50, 10
# These kinds of game are hidden from other viewers, so only the owner can filter by them.
_PRIVATE_KINDS = ("party", "daily", "challenge")


_RESULT_NAMES = {
    "": gettext_lazy("Any result"),
    "won": pgettext_lazy("one game", "Won"),
    "drawn": pgettext_lazy("one game", "Drawn"),
    "lost": pgettext_lazy("one game", "Lost"),
    "unfinished": gettext_lazy("Unfinished"),
}


class FilterForm(forms.Form):
    kind = forms.ChoiceField(required=False)
    result = forms.ChoiceField(required=False, choices=_RESULT_NAMES)

    def offering(self, *, own: bool) -> "FilterForm":
        kinds = [(kind, kind_name(kind)) for kind in KINDS if own or kind not in _PRIVATE_KINDS]
        self.fields["kind"] = forms.ChoiceField(
            required=False, choices=[("", gettext("All games")), *kinds]
        )
        return self


def _find(request: HttpRequest, player_id: str) -> Player:
    """Return the player. One who has a club's card is found only by that club's members."""
    if not is_id(player_id):
        raise Http404
    found = get_object_or_404(Player, id=player_id)
    if found.has_card and not clubs.may_see(player_id_of(request), found.card_club_id):
        raise Http404
    return found


def _about(page: Callable[[HttpRequest, Player], HttpResponse]) -> Callable[..., HttpResponse]:
    """Wrap a page about one player. A merged guest's address redirects to their account's."""

    @uncached_get
    def view(request: HttpRequest, player_id: str) -> HttpResponse:
        subject = _find(request, player_id)
        if subject.merged_into_id:
            return redirect(request.get_full_path().replace(subject.id, subject.merged_into_id, 1))
        if subject.erased:
            return render(request, "records/deleted.html", status=410)
        return page(request, subject)

    return view


@uncached_get
def own_profile(request: HttpRequest) -> HttpResponse:
    viewer = player_id_of(request)
    return redirect("profile", viewer) if viewer else redirect("/account")


@uncached_get
def progress_page(request: HttpRequest) -> HttpResponse:
    """Show the visitor's profile, which holds their progress. Show a newcomer where to begin."""
    if viewer := player_id_of(request):
        return profile(request, viewer)
    return render(request, "records/newcomer.html", progress_of(None, clock.now()))


@_about
def profile(request: HttpRequest, subject: Player) -> HttpResponse:
    visitor, now = player_of(request), clock.now()
    viewer = visitor.id if visitor else None
    own = viewer == subject.id
    context = {
        "subject": subject,
        "own": own,
        "ratings": ratings.ratings_of(subject, now),
        "games": history(subject, viewer, Filters(), 1, now, RECENT_GAMES),
        "form": FilterForm().offering(own=own),
    }
    if own:
        context |= _figures_of(subject) | progress_of(subject, now)
        context["streaks"] = streaks_for(request, daily.tries_of(subject), now)
        context["challenges"] = challenges.challenges_by(subject, 1, SHORT_LIST)
        context["parties"] = listed_for(subject, 1, SHORT_LIST)
        context["now"] = clock.as_datetime(now)
    elif visitor and not visitor.banned:
        context["invitation"] = rivals.invitation_to(subject, visitor)
        if context["invitation"]:
            context["obstacle"] = obstacle(visitor.id, subject.id, now)
    return render(request, "records/profile.html", context)


def _figures_of(owner: Player) -> dict[str, object]:
    seats = seats_shown(owner, owner.id)
    latest = figures.latest(seats)
    if latest is not None:
        seats = latest
    return {
        "only_latest": figures.LATEST if latest is not None else None,
        "results": figures.results(seats),
        "distributions": figures.distributions(seats)[:SHORT_LIST],
        "losses": figures.losses(seats),
        "rivals": figures.rivalries(seats, 1, SHORT_LIST),
    }


@_about
def games(request: HttpRequest, subject: Player) -> HttpResponse:
    viewer = player_id_of(request)
    form = FilterForm(request.GET).offering(own=viewer == subject.id)
    rival = _find(request, request.GET["rival"]) if request.GET.get("rival") else None
    context: dict[str, object] = {"subject": subject, "form": form, "rival": rival}
    if not form.is_valid():
        return render(request, "records/games.html", context, status=400)
    filters = Filters(**form.cleaned_data, rival=rival.id if rival else "")
    context["games"] = history(subject, viewer, filters, page_number(request), clock.now())
    return render(request, "records/games.html", context)


@_about
def record(request: HttpRequest, subject: Player) -> HttpResponse:
    if player_id_of(request) != subject.id:
        return redirect("profile", subject.id)
    seats = seats_shown(subject, subject.id)
    context = {
        "subject": subject,
        "rivals": figures.rivalries(seats, page_number(request), LONG_LIST),
        "results": figures.results(seats),
    }
    return render(request, "records/record.html", context)


@uncached_get
def leaderboard(request: HttpRequest) -> HttpResponse:
    player, now = player_of(request), clock.now()
    boards = {mode: ratings.leaders(mode, now) for mode in ratings.RATED_MODES}
    context = {
        "boards": boards if any(boards.values()) else None,
        "ratings": ratings.ratings_of(player, now) if player else [],
        "active_days": ratings.ACTIVE_DAYS,
    }
    return render(request, "records/leaderboard.html", context)


urlpatterns = [
    path("players/me", own_profile, name="own_profile"),
    path("players/<str:player_id>", profile, name="profile"),
    path("players/<str:player_id>/games", games, name="history"),
    path("players/<str:player_id>/record", record, name="record"),
    path("progress", progress_page, name="progress"),
    path("leaderboard", leaderboard, name="leaderboard"),
]
