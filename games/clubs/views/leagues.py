"""A league's page, its section on the club's page, and the form that starts one."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import timedelta

from django import forms
from django.contrib import messages
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.access import limits
from games.access.identity import player_of
from games.clubs.actions import leagues
from games.clubs.actions.clubs import LONGEST_CLUB_NAME
from games.clubs.limits.leagues import start_match
from games.clubs.queries.leagues import entrants_of, league_for, seen_by, waiting_for
from games.clubs.queries.members import leadership
from games.clubs.views.league_table import LeagueTable
from games.engine import PRESETS, Refusal, State
from games.engine.leagues import match_options
from games.features import Origin
from games.models import League, Member
from games.runtime import clock
from games.runtime.language import translated
from games.web.days import today_for
from games.web.labels import KIND_NAMES, PRESET_NAMES, board_name, kind_name

USUAL_LENGTH = timedelta(weeks=4)
MOST_LISTED = 30


class LeagueForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name"),
        widget=forms.TextInput({"maxlength": LONGEST_CLUB_NAME, "dir": "auto"}),
    )
    ends = forms.DateField(
        label=gettext_lazy("Last day"), widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    mode = forms.ChoiceField(
        choices=[(mode, KIND_NAMES[mode]) for mode in ("swap", "duel", "race", "chase")],
        initial="swap",
    )
    preset = forms.ChoiceField(label=gettext_lazy("Board"), choices=list(PRESET_NAMES.items()))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_league(request: HttpRequest, club_id: str) -> HttpResponse:
    member, now = leadership(club_id, player_of(request)), clock.now()
    sent = request.POST if request.method == "POST" else None
    initial = {"ends": today_for(request, now) + USUAL_LENGTH}
    form = LeagueForm(sent, initial=initial, label_suffix="")
    if form.is_valid():
        asked = form.cleaned_data
        try:
            limits.spend("clubs", member.player_id)
            options = match_options(asked["mode"], **asdict(PRESETS[asked["preset"]]))
            leagues.start_league(club_id, member.player, asked["name"], asked["ends"], options, now)
            return redirect("club", club_id)
        except Refusal as refusal:
            form.add_error(None, translated(refusal))
    return render(request, "clubs/new_league.html", {"club": member.club, "form": form})


@require_safe
@never_cache
def league_page(request: HttpRequest, league_id: str) -> HttpResponse:
    league, member = leagues.read_league(league_id, player_of(request), clock.now())
    waiting = {match.pk for match in waiting_for(member)}
    chosen = request.GET.get("of", "")
    context = {
        "club": member.club,
        "member": member,
        "table": LeagueTable(league, entrants_of(league), member.player_id, chosen, waiting),
        "board": board_name(league.match_options.rules),
    }
    return render(request, "clubs/league.html", context)


@require_POST
def play_match(request: HttpRequest, league_id: str) -> HttpResponse:
    _, member = league_for(league_id, player_of(request))
    try:
        started = start_match(league_id, member.player, request.POST.get("player", ""), clock.now())
    except Refusal as refusal:
        messages.warning(request, translated(refusal))
        return redirect("league", league_id)
    return redirect("game", started.game.id)


@require_POST
def delete_league(request: HttpRequest, league_id: str) -> HttpResponse:
    _, member = league_for(league_id, player_of(request))
    leagues.delete_league(league_id, member.player, clock.now())
    return redirect("club", member.club_id)


def section(member: Member, members: Sequence[Member], now: float) -> dict[str, object]:
    """Show the table of the newest running league, or else of the last one, and list the others."""
    running_first = F("ended_at").desc(nulls_first=True)
    listed = list(member.club.leagues.order_by(running_first, "-created_at", "id")[:MOST_LISTED])
    if not listed:
        return {}
    league, viewer, waiting = listed[0], member.player_id, waiting_for(member)
    leagues.end_if_due(league, now)
    entrants, keys = entrants_of(league, members), {match.pk for match in waiting}
    context: dict[str, object] = {
        "league_table": LeagueTable(league, entrants, viewer, viewer, keys),
        "other_leagues": [(each, kind_name(each.options["mode"])) for each in listed[1:]],
    }
    if waiting:
        rival = seen_by(viewer, waiting[0]).rival
        player = next((each.player for each in members if each.player_id == rival), None)
        context["league_turn"] = {"game": waiting[0].game_id, "rival": player}
    return context


def origin_of(state: State) -> Origin | None:
    """Return the way back from a match to its league. Only the club's members can open a match."""
    if state["options"]["listed"] or not state["options"]["tiebreak"]:
        return None
    league = League.objects.filter(matches__game=state["id"]).first()
    if league is None:
        return None
    return {"link": reverse("league", args=[league.id]), "label": gettext("Back to the league")}


urlpatterns = [
    path("clubs/<str:club_id>/leagues/new", new_league, name="new_league"),
    path("leagues/<str:league_id>", league_page, name="league"),
    path("leagues/<str:league_id>/play", play_match, name="league-play"),
    path("leagues/<str:league_id>/delete", delete_league, name="league-delete"),
]
