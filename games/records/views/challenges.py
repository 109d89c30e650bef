"""The pages that set a challenge, show one, and list a player's own."""

from dataclasses import asdict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from games.access.identity import player_id_of, player_of
from games.engine import PRESETS
from games.inbox.actions.items import note_challenge_opened
from games.records.actions.challenges import CHALLENGE_DAYS
from games.records.queries.challenges import challenges_by, find_challenge, view_challenge
from games.runtime import clock, public_address
from games.web.labels import PRESET_NAMES, terms
from games.web.pages import uncached_get
from games.web.paging import page_number

CHALLENGES_A_PAGE = 30


@uncached_get
def new_challenge(request: HttpRequest) -> HttpResponse:
    presets = {
        key: {"name": PRESET_NAMES[key], "terms": terms(rules), "rules": asdict(rules)}
        for key, rules in PRESETS.items()
    }
    return render(
        request, "records/new_challenge.html", {"presets": presets, "days": CHALLENGE_DAYS}
    )


@uncached_get
def challenge_page(request: HttpRequest, challenge_id: str) -> HttpResponse:
    challenge = find_challenge(challenge_id, player_id_of(request))
    player, page = player_of(request), page_number(request)
    shown = view_challenge(challenge, player.id if player else None, page, clock.now())
    if player and player == challenge.author:
        note_challenge_opened(challenge.id, player.id)
    context = {
        "challenge": shown,
        "author": challenge.author,
        "own": player is not None and player == challenge.author,
        "task": getattr(challenge, "task", None) if challenge.club_id else None,
        "terms": terms(challenge.rules),
        "hidden_code": "?" * challenge.pegs,
        "link": public_address.link(request, request.path),
        "page": page,
    }
    may_begin = shown["open"] and shown["standing"] == "outsider"
    template = "records/first_guess.html" if may_begin else "records/challenge.html"
    return render(request, template, context)


@uncached_get
def own_challenges(request: HttpRequest) -> HttpResponse:
    player, page = player_of(request), page_number(request)
    context = {
        "challenges": challenges_by(player, page, CHALLENGES_A_PAGE) if player else None,
        "now": clock.as_datetime(clock.now()),
    }
    return render(request, "records/challenges.html", context)


urlpatterns = [
    path("challenges", own_challenges, name="challenges"),
    path("challenges/new", new_challenge, name="new_challenge"),
    path("c/<str:challenge_id>", challenge_page, name="challenge"),
]
