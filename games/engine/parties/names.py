"""Keeping entrants' names visibly different, and drawing and reading PINs."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from random import Random

import regex

from games.engine.names import LONGEST, NameWords, generate_name, name_key

PIN_LENGTH = 6
# This matches digits with spaces or punctuation between them, unless a letter follows directly.
_NUMBER = regex.compile(r"\d(?:[\s\p{P}\p{Cf}\u2212]*+\d)*+(*SKIP)(?![A-Za-z])")

# Each pair is a Cyrillic, Greek or ASCII character and the Latin letter that it looks like.
_TWINS = (
    "АA ВB ЕE КK МM НH ОO РP СC ТT УY ХX ЅS Іl ЈJ аa еe оo рp сc уy хx ѕs іi јj ԁd һh "
    "ΑA ΒB ΕE ΖZ ΗH Ιl ΚK ΜM ΝN ΟO ΡP ΤT ΥY ΧX οo νv αa ιi Il 1l |l 0O"
)
_PASSES_FOR = {ord(twin): letter for twin, letter in map(tuple, _TWINS.split())}


@lru_cache(maxsize=4096)
def _looks(name: str) -> frozenset[str]:
    plain = unicodedata.normalize("NFKD", name)
    return frozenset({name_key(name), name_key(plain.translate(_PASSES_FOR))})


def _first_unlike(names: Iterable[str], taken: Iterable[str]) -> str:
    seen = frozenset().union(*map(_looks, taken))
    return next(name for name in names if seen.isdisjoint(_looks(name)))


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """Return the name, with a number added (as in "Sam 2") if it looks like one that is taken."""
    stem = "".join(regex.findall(r"\X", name)[: LONGEST - 4]).rstrip()
    return _first_unlike((f"{stem} {n}" if n > 1 else name for n in count(1)), taken)


def drawn_name(taken: Iterable[str], rng: Random, words: NameWords) -> str:
    numbered = (generate_name(rng, words) + (f" {n}" if n > 50 else "") for n in count())
    return _first_unlike(numbered, taken)


def draw_pin(rng: Random) -> str:
    return str(rng.randrange(10 ** (PIN_LENGTH - 1), 10**PIN_LENGTH))


def read_pin(text: str) -> str | None:
    """Return the text's only six-digit number, in any script, as in "PIN 670 729", or None."""
    numbers = _NUMBER.findall(unicodedata.normalize("NFKC", text))
    digits = ("".join(str(int(each)) for each in number if each.isdecimal()) for number in numbers)
    pins = {each for each in digits if len(each) == PIN_LENGTH}
    return pins.pop() if len(pins) == 1 else None
