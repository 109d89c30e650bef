"""Searching games and players for staff. Searches use only facts that spectators can see."""

import re
import unicodedata
from dataclasses import asdict
from datetime import UTC, date, datetime, time
from functools import reduce
from operator import or_
from typing import NamedTuple

from django.db.models import Case, Q, QuerySet, When

from games import models
from games.engine import PRESETS
from games.engine.names import normal_form
from games.engine.options import Mode
from games.engine.state import EndReason, Status
from games.models.fields import choices_of, is_id

MOST_NAMESAKES = 300
LONGEST_SEARCH = 500
_LINK = re.compile(r"/(?:g|c|p|games?|party|parties|players?)(?=/([a-z0-9-]+))")
_APOSTROPHES = frozenset("'’‘ʼ´`")
_QUOTED = re.compile('["“].+["”]')

BOARD_NAMES = {name: name.capitalize() for name in PRESETS} | {"bulls": "Bulls and Cows"}
ENDINGS: dict[EndReason, str] = {
    "completed": "Played out",
    "resigned": "Resigned",
    "claimed": "Claimed",
    "idle": "Left idle",
    "left": "Called off",
    "declined": "Declined",
    "lapsed": "Offer lapsed",
    "staff": "Aborted by staff",
    "banned": "A player was banned",
}


class Choice(NamedTuple):
    label: str
    condition: Q


Choices = dict[str, Choice]


def one_of(field: str, literal: object) -> Choices:
    return {value: Choice(label, Q(**{field: value})) for value, label in choices_of(literal)}


def yes_or_no(field: str) -> Choices:
    return {"yes": Choice("Yes", Q(**{field: True})), "no": Choice("No", Q(**{field: False}))}


# A game that was called off in its first moments counts as one that never began.
NEVER_BEGAN = ("left", "lapsed", "declined")
BEGAN = Q(started_at__isnull=False) & ~Q(end_reason__in=NEVER_BEGAN)

_PRESETS = {name: Choice(BOARD_NAMES[name], Q(**asdict(rules))) for name, rules in PRESETS.items()}
_CUSTOM = Choice("Custom", ~reduce(or_, (choice.condition for choice in _PRESETS.values())))
# A party's boards are stored as solo games.
_SOLO_OR_PARTY = {
    "solo": Choice("Solo", Q(mode="solo", party=None)),
    "party": Choice("Party board", Q(party__isnull=False)),
}
GAME_FILTERS: dict[str, Choices] = {
    "mode": one_of("mode", Mode) | _SOLO_OR_PARTY,
    "status": one_of("status", Status),
    "began": {"yes": Choice("Yes", BEGAN), "no": Choice("No", ~BEGAN)},
    "ending": {reason: Choice(label, Q(end_reason=reason)) for reason, label in ENDINGS.items()},
    "board": {**_PRESETS, "custom": _CUSTOM},
    "rated": {
        "yes": Choice("Yes", Q(rated=True, voided=False)),
        "no": Choice("No", Q(rated=False)),
        "void": Choice("Void", Q(voided=True)),
    },
    "bots": yes_or_no("has_bots"),
    "demo": yes_or_no("demo"),
    "damaged": {"yes": Choice("Yes", Q(damage__isnull=False)), "no": Choice("No", Q(damage=None))},
}


def made_between(first: date | None, last: date | None, field: str = "created_at") -> Q:
    """Return a condition for the UTC days from `first` to `last`, inclusive."""
    start = Q(**{f"{field}__gte": datetime.combine(first, time.min, UTC)}) if first else Q()
    return start & (Q(**{f"{field}__lte": datetime.combine(last, time.max, UTC)}) if last else Q())


def played_by(players: list[str]) -> Q:
    return Q(id__in=models.Seat.objects.filter(player__in=players).values("game"))


def id_in(text: str) -> str:
    """Return the id that was typed or that a pasted link holds, or "" if there is none."""
    plain = _tidy(text).lower()
    found: str = [plain, *_LINK.findall(plain)][-1]
    return found if is_id(found) else ""


def players_matching(text: str) -> QuerySet[models.Player]:
    """Find players by id, link, or part of any name they have had. Quotes match a whole name."""
    return models.Player.objects.filter(_is_player(text, whole=_is_quoted(text)))


def named(text: str) -> Q:
    """Return a condition that matches the search text against a `name` field."""
    return _has("name", text, whole=_is_quoted(text))


def exact_first(players: QuerySet[models.Player], text: str) -> QuerySet[models.Player]:
    rank = Case(When(_is_player(text, whole=True), then=0), default=1)
    return players.order_by(rank, "-created_at", "id")


def games_matching(text: str) -> tuple[Q, str]:
    """Return a condition on games by id, link or player, and a notice if players were left out."""
    players, left_out = _newest(players_matching(text)), ""
    if len(players) > MOST_NAMESAKES:
        left_out = f"Over {MOST_NAMESAKES} players have such a name, so only "
        exact = _newest(models.Player.objects.filter(_is_player(text, whole=True)))
        if 0 < len(exact) <= MOST_NAMESAKES:
            left_out += "those with exactly that name were searched."
        else:
            left_out += "the newest were searched. Type more of it."
        players = exact or players
    key = id_in(text)
    return Q(id=key) | Q(shared=key) | Q(party=key) | played_by(players), left_out


def entries_matching(text: str) -> Q:
    """Return a condition for log entries about a game or a player, or with all of these words."""
    words = [text] if _is_quoted(text) else _tidy(text).split()
    written = (
        _has("staff", word) | _has("reason", word) | _has("detail", word) for word in words[:20]
    )
    return Q(game=id_in(text)) | Q(player__in=players_matching(text)) | Q(*written)


def _newest(players: QuerySet[models.Player]) -> list[str]:
    return list(players.order_by("-created_at").values_list("id", flat=True)[: MOST_NAMESAKES + 1])


def _is_player(text: str, *, whole: bool) -> Q:
    named = _has("name", text, whole=whole)
    renamed = models.PastName.objects.filter(named).values("player")
    called = models.Entrant.objects.filter(named | _has("typed", text, whole=whole))
    return named | Q(id__in=renamed) | Q(id__in=called.values("player")) | Q(id=id_in(text))


def _has(field: str, text: str, *, whole: bool = False) -> Q:
    text = _tidy(text)[1:-1] if _is_quoted(text) else _tidy(text)
    # Earlier releases stored names in NFKC.
    forms = sorted({text, unicodedata.normalize("NFKC", text)})
    return reduce(or_, (_has_form(field, form, whole=whole) for form in forms))


def _has_form(field: str, text: str, *, whole: bool) -> Q:
    if text.isascii() and _APOSTROPHES.isdisjoint(text):
        return Q(**{f"{field}__{'iexact' if whole else 'icontains'}": text})
    # SQLite, and PostgreSQL in some locales, fold the case of ASCII letters only.
    return Q(**{f"{field}__regex": f"^{_in_any_case(text)}$" if whole else _in_any_case(text)})


def _is_quoted(text: str) -> bool:
    return _QUOTED.fullmatch(_tidy(text)) is not None


def _in_any_case(text: str) -> str:
    spellings = (
        sorted(_APOSTROPHES if letter in _APOSTROPHES else {letter, letter.lower(), letter.upper()})
        for letter in text
    )
    return "".join(f"(?:{'|'.join(map(re.escape, cases))})" for cases in spellings)


def _tidy(text: str) -> str:
    return " ".join(normal_form(text[:LONGEST_SEARCH]).split())
