"""Finding games and players for staff. Every condition here is on a fact that spectators see."""

import re
import unicodedata
from dataclasses import asdict
from datetime import UTC, date, datetime, time
from functools import reduce
from operator import or_
from typing import NamedTuple

from django.db.models import Q, QuerySet

from games import models
from games.engine import PRESETS
from games.engine.options import Mode
from games.engine.state import EndReason, Status
from games.models.fields import choices_of, is_id

MOST_NAMESAKES = 300
LONGEST_SEARCH = 500
_LINK = re.compile(r"/(?:g|c|games?|players?)(?=/([a-z0-9-]+))")

BOARD_NAMES = {name: name.capitalize() for name in PRESETS} | {"bulls": "Bulls and Cows"}
ENDINGS: dict[EndReason, str] = {
    "completed": "Played out",
    "resigned": "Resigned",
    "claimed": "Claimed",
    "idle": "Left idle",
    "left": "Left early",
    "lapsed": "Offer lapsed",
    "staff": "Aborted by staff",
}


class Choice(NamedTuple):
    label: str
    condition: Q


Choices = dict[str, Choice]


def one_of(field: str, literal: object) -> Choices:
    return {value: Choice(label, Q(**{field: value})) for value, label in choices_of(literal)}


def yes_or_no(field: str) -> Choices:
    return {"yes": Choice("Yes", Q(**{field: True})), "no": Choice("No", Q(**{field: False}))}


_PRESETS = {name: Choice(BOARD_NAMES[name], Q(**asdict(rules))) for name, rules in PRESETS.items()}
_CUSTOM = Choice("Custom", ~reduce(or_, (choice.condition for choice in _PRESETS.values())))
GAME_FILTERS: dict[str, Choices] = {
    "mode": one_of("mode", Mode),
    "status": one_of("status", Status),
    "ending": {reason: Choice(label, Q(end_reason=reason)) for reason, label in ENDINGS.items()},
    "board": {**_PRESETS, "custom": _CUSTOM},
    "rated": yes_or_no("rated"),
    "bots": yes_or_no("has_bots"),
    "demo": yes_or_no("demo"),
}


def made_between(first: date | None, last: date | None, field: str = "created_at") -> Q:
    """From the start of one UTC day to the end of another."""
    start = Q(**{f"{field}__gte": datetime.combine(first, time.min, UTC)}) if first else Q()
    return start & (Q(**{f"{field}__lte": datetime.combine(last, time.max, UTC)}) if last else Q())


def played_by(players: list[str]) -> Q:
    return Q(id__in=models.Seat.objects.filter(player__in=players).values("game"))


def id_in(text: str) -> str:
    """The id that was typed, or that a pasted link leads to. Empty if there is none."""
    plain = _tidy(text).lower()
    found: str = [plain, *_LINK.findall(plain)][-1]
    return found if is_id(found) else ""


def players_matching(text: str) -> QuerySet[models.Player]:
    """By id, link, or any part of a present or past name."""
    name = _tidy(text)
    # SQLite, and PostgreSQL in some locales, fold the case of ASCII letters only.
    named = Q(name__icontains=name) if name.isascii() else Q(name__regex=_in_any_case(name))
    renamed = models.PastName.objects.filter(named).values("player")
    return models.Player.objects.filter(named | Q(id__in=renamed) | Q(id=id_in(text)))


def games_matching(text: str) -> tuple[Q, bool]:
    """Games by id, link or player, and whether too many players matched to take them all."""
    namesakes = players_matching(text).order_by("-created_at").values_list("id", flat=True)
    players = list(namesakes[: MOST_NAMESAKES + 1])
    key = id_in(text)
    return Q(id=key) | Q(shared=key) | played_by(players), len(players) > MOST_NAMESAKES


def _in_any_case(text: str) -> str:
    spellings = (sorted({letter, letter.lower(), letter.upper()}) for letter in text)
    return "".join(f"(?:{'|'.join(map(re.escape, cases))})" for cases in spellings)


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text[:LONGEST_SEARCH]).split())
