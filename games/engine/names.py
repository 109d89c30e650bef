"""Generating, validating and comparing players' names."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import NamedTuple

import regex

from games.engine.refusals import BadRequest, Word
from games.engine.seating import BOT_NAMES

LONGEST = 24
MOST_CODE_POINTS = 96
ERASED_NAME = "Former player"
SITE_NAMES = (*BOT_NAMES.values(), ERASED_NAME)


class NameWords(NamedTuple):
    """What drawn names are made from in one language. Spaces separate the words."""

    adjectives: str
    animals: str
    form: str

    def name(self, adjective: str, animal: str) -> str:
        return self.form % {"adjective": adjective, "animal": animal}


ENGLISH = NameWords(
    # Translators: for drawn names. Give some 30 short, kind ones that agree with every animal.
    Word(
        "Amber Azure Bold Brisk Calm Cedar Cobalt Coral Dusky Eager Fern Frosty Gentle Golden "
        "Hazel Indigo Ivory Jade Keen Lively Lunar Maple Mellow Misty Nimble Olive Pebble Quiet "
        "Rusty Sandy Silver Slate Sunny Swift Tawny Velvet Willow Witty"
    ),
    # Translators: for drawn names. Give some 30 of one word each, and none that is an insult.
    Word(
        "Bison Crane Dolphin Dove Egret Falcon Finch Fox Gecko Hare Ibis Kestrel Kite Koala Lark "
        "Lemur Lynx Marten Mink Moth Newt Ocelot Orca Otter Panda Pelican Puffin Quail Raven Robin "
        "Tapir Tern Toucan Vole Walrus Wombat Wren Yak"
    ),
    # Translators: a drawn name, such as Amber Otter.
    Word("%(adjective)s %(animal)s"),
)
_REFUSED = {
    r"\p{Bidi_Control}": Word("A name cannot hold characters that change the direction of text."),
    r"[\p{Cc}\p{Cs}\p{Co}\p{Zl}\p{Zp}]": Word("A name cannot hold control characters."),
    # Joiners and variation selectors stay: Persian, Indic scripts and emoji need them.
    r"(?V1)[[\p{DI}\p{Cf}\u2800]--[\p{Join_Control}\p{VS}]]": Word(
        "A name cannot hold invisible characters."
    ),
    r"\p{M}{6}": Word("A name cannot hold so many accents on one letter."),
}
# The flags of England, Scotland and Wales are a black flag and then invisible tag characters.
_TAGGED_FLAGS = [
    "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in f"{region}\x7f")
    for region in ("gbeng", "gbsct", "gbwls")
]
_TAGGED_FLAG = regex.compile("|".join(_TAGGED_FLAGS))
# Keyboards type different characters for the same mark. These apply to decomposed text, in which
# ´ has become a space and a combining accent.
_PUNCTUATION = {
    r"(?:^| +)\u0301| *['`‘’‚‛′‵ʹʻʼʽˊˋ׳ꞌ]": "'",
    r"""''|[“”„‟«»״]""": '"',
    "〜": "~",
    r"[\p{Pd}−]+": "-",
    "[・‧•]": "·",
    "[،、]": ",",
    "؟": "?",
    "。": ".",
}
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}]")


def generate_name(rng: Random, words: NameWords = ENGLISH) -> str:
    return words.name(rng.choice(words.adjectives.split()), rng.choice(words.animals.split()))


def normal_form(text: str) -> str:
    """Return the text with single spaces, and with letters of the usual width and font.

    NFKC would change too much of a displayed name: it takes apart ´, Thai vowels and emoji.
    """
    plain = unicodedata.normalize("NFC", "".join(map(_in_usual_type, text)))
    return regex.sub(r"\p{Zs}+", " ", plain.strip())


def _in_usual_type(character: str) -> str:
    kind, _, usual = unicodedata.decomposition(character).partition(" ")
    if kind in ("<wide>", "<narrow>", "<font>") and not regex.match(r"\p{Emoji}", character):
        return chr(int(usual, 16))
    return character


def clean_name(text: str, longest: int = LONGEST) -> str:
    """Return the name in its normal form, or raise BadRequest to say what is wrong with it."""
    too_long = BadRequest("A name has at most %(most)s characters.", most=longest)
    if len(text) > 4 * MOST_CODE_POINTS:
        raise too_long
    name = normal_form(text)
    for pattern, complaint in _REFUSED.items():
        if regex.search(pattern, _TAGGED_FLAG.sub("🏴", name)):
            raise BadRequest(complaint)
    if len(regex.findall(r"\X", name)) > longest or len(name) > MOST_CODE_POINTS:
        raise too_long
    if not _VISIBLE.search(name):
        raise BadRequest("A name needs at least one visible character.")
    return name


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Return a key for comparing names that ignores case, width, spacing and punctuation style.

    Account names are unique by this key. It is stored, so a change here needs a migration.
    """
    # Tag characters stay, because they tell one flag from another.
    unseen = r"(?V1)[\p{DI}--[\U000e0020-\U000e007f]]"
    plain = regex.sub(unseen, "", unicodedata.normalize("NFKD", name))
    # Upper-casing first and dropping the dot of İ makes Turkish names match in either case.
    folded = plain.upper().casefold().replace("i\u0307", "i")
    key = " ".join(unicodedata.normalize("NFKC", folded).split())
    for variants, mark in _PUNCTUATION.items():
        key = regex.sub(variants, mark, key)
    return key


def is_reserved(name: str, site_names: Iterable[str] = SITE_NAMES) -> bool:
    """Return whether the site uses this name for a bot, numbered or not, or a deleted player."""
    unnumbered = regex.sub(r" ?\d+$", "", name_key(name))
    return unnumbered in map(name_key, site_names)
