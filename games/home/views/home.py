"""The home page, and the rules that it also holds."""

from dataclasses import asdict
from functools import cache
from itertools import product

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from games.access.identity import player_of
from games.access.players import note_language
from games.clubs.queries.members import places_of
from games.engine import Person
from games.engine.codes import PRESETS, Rules, is_proven, score
from games.inbox.queries import inbox_of
from games.models import Player
from games.parties.queries import known_as, listed_for
from games.play.queries.lists import PAGE_SIZE, Summary, lobby_snapshot, unfinished
from games.play.queries.series import awaited_in
from games.puzzles.queries import puzzles
from games.records.queries import daily
from games.records.queries.rivals import recent_rivals
from games.records.views.daily import streaks_for
from games.runtime import clock
from games.runtime.language import shown_name
from games.web.labels import PRESET_NAMES, board_name, duration, kind_name, rules_of
from games.web.names import bdi, filled, seat_name
from games.web.pages import uncached_get

MOST_RIVALS = MOST_PARTIES = 3
CLOCK_SECONDS = (30, 60, 120, 180, 300, 600, 900, 1800, 3600)
BOARD_NAMES = PRESET_NAMES | {"bulls": _("Bulls and Cows")}
BOT_NAMES = {
    "easy": _("Easy bot"),
    "medium": _("Medium bot"),
    "hard": _("Hard bot"),
    "perfect": _("Perfect bot"),
}
# This game teaches the rules. The engine scores it, so the page cannot disagree with play.
SECRET = "GPOB"
LESSONS = {
    "RROO": _("One orange is in the right place. The code has no second orange, so that is all."),
    "YYGG": _("Green is in the code, but in neither of these places. Two greens earn one ring."),
    "BGRP": _("Blue, green and purple all belong elsewhere. Red earns nothing."),
    "GOPB": _("Green and blue are exact. Orange and purple need to swap."),
    "GPOB": _("Four exact: the code is cracked in five guesses."),
}


@uncached_get
def home(request: HttpRequest) -> HttpResponse:
    player, now = player_of(request), clock.now()
    context = {
        "visitor": {"id": player and player.id, "account": bool(player and player.user)},
        "lobby": lobby_snapshot(now),
        "presets": _presets(),
        "proven_boards": _proven_boards(),
        "bots": BOT_NAMES,
        "clocks": {seconds: duration(seconds) for seconds in CLOCK_SECONDS},
        "sample": _sample_game(),
    }
    own = (
        _player_context(request, player, now)
        if player
        else {"inbox": {"items": [], "older": [], "errands": [], "count": 0}, "asks_name": True}
    )
    return render(request, "home/home.html", {**context, **own})


def _player_context(request: HttpRequest, player: Player, now: float) -> dict[str, object]:
    # The inbox's socket translates its text into the player's stored language, so update that.
    note_language(player)
    inbox, games = inbox_of(player.id, now), unfinished(player, now)
    items = inbox["items"] + inbox["older"]
    in_inbox = {item["game"] for item in items}
    offers = [item["summary"] for item in items if item["kind"] == "offer"]
    playing = {seat["player"] for game in (*games, *offers) for seat in game["seats"]}
    awaited = awaited_in([game["id"] for game in games if game["status"] == "waiting"])
    playing |= {person.id for people in awaited.values() for person in people}
    parties = listed_for(player, 1, MOST_PARTIES, only_unfinished=True).items
    standing = puzzles.earned_standing(player.id, now)
    return {
        **_name_context(player),
        "inbox": inbox,
        "unfinished": [
            _reminder(game, awaited.get(game["id"], []), game["id"] in in_inbox) for game in games
        ],
        "clubs": places_of(player),
        "parties": parties,
        "more_unfinished": len(games) == PAGE_SIZE,
        "rivals": [] if player.banned else recent_rivals(player, playing, MOST_RIVALS, now),
        "streak": streaks_for(request, daily.tries_of(player), now).current,
        "puzzle_rating": standing and standing["rating"],
    }


def _name_context(player: Player) -> dict[str, object]:
    """Ask a guest for a name until they have chosen one, and offer the one they gave a party."""
    if player.user_id or player.past_names.exists():
        return {}
    name, chosen = known_as(player)
    return {"asks_name": True, "party_name": name if chosen else ""}


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "home/rules.html", {"example": _worked_example(), "presets": _presets()})


def _presets() -> list[dict[str, object]]:
    return [
        {"key": key, "name": BOARD_NAMES[key], "size": board.size, **asdict(board)}
        for key, board in PRESETS.items()
    ]


@cache
def _proven_boards() -> list[tuple[int, int, bool]]:
    """Return each (pegs, colours, repeats) for which rounds can be ranked by best reasoning."""
    boards = product(range(2, 9), range(2, 11), (True, False))
    return [
        (pegs, colours, repeats)
        for pegs, colours, repeats in boards
        if (repeats or pegs <= colours) and is_proven(Rules(pegs, colours, repeats=repeats))
    ]


def _reminder(game: Summary, awaited: list[Person], in_inbox: bool) -> dict[str, object]:
    return {
        "id": game["id"],
        "title": _title(game),
        "detail": _detail(game, awaited),
        "in_inbox": in_inbox,
    }


def _title(game: Summary) -> str:
    if game["shared"]:
        return kind_name(game["shared"]["kind"])
    rivals = [seat_name(seat) for at, seat in enumerate(game["seats"]) if at != game["you"]]
    mode, count = kind_name(game["mode"]), len(rivals)
    if count > 1:
        text = ngettext("%(mode)s with %(count)s other", "%(mode)s with %(count)s others", count)
        return text % {"mode": mode, "count": count}
    if not rivals:
        return mode
    return filled(gettext("%(mode)s with %(name)s"), mode=mode, name=bdi(rivals[0]))


def _detail(game: Summary, awaited: list[Person]) -> str:
    options = game["options"]
    if len(awaited) == 1 and not awaited[0].deleted:
        name = shown_name(awaited[0].name, awaited[0].bot)
        return filled(gettext("Waiting for %(name)s"), name=bdi(name))
    if game["status"] == "waiting":
        seats = {"taken": len(game["seats"]), "seats": game["capacity"]}
        return gettext("Waiting to start · %(taken)s of %(seats)s here") % seats
    if options["rounds"] > 1:
        rounds = {"round": game["round"], "rounds": options["rounds"]}
        return gettext("Round %(round)s of %(rounds)s") % rounds
    return board_name(rules_of(options))


@cache
def _worked_example() -> dict[str, object]:
    rules = Rules()
    possible = ["".join(pegs) for pegs in product(rules.letters, repeat=rules.pegs)]
    rows = []
    for guess, lesson in LESSONS.items():
        feedback = score(SECRET, guess)
        possible = [code for code in possible if score(code, guess) == feedback]
        rows.append({"code": guess, "lesson": lesson, "left": len(possible), **feedback._asdict()})
    return {"secret": SECRET, "rows": rows}


def _sample_game() -> list[dict[str, object]]:
    """Return the short game on the home page, which shows each kind of key and ends solved."""
    guesses = ("RROO", "BGOP", "GOPB")
    return [{"code": guess, **score(guesses[-1], guess)._asdict()} for guess in guesses]


urlpatterns = [
    path("", home, name="home"),
    path("rules", rules, name="rules"),
]
