"""A made-up language, 40% longer than English and right-to-left, and a site that has it."""

import os
import re
import shutil
from math import ceil
from string import ascii_letters

import polib

from tests.support.server import ROOT, Server
from tools.catalogues import HEADERS, MARKUP
from tools.extraction import extract

# A kind of Arabic, so that the dates and messages of Django and of browsers are not English either.
PSEUDO = "ar-xb"
_ACCENTED = str.maketrans(ascii_letters, "áƀçđéƒğĥíĵķĺɱñóþʠŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
_PIECES = re.compile(rf"{MARKUP.pattern}|&\w+;|(?P<word>[A-Za-z]+)")


def pseudo(text):
    """Still readable, but with no plain letter left."""
    owed = 0

    def lengthened(piece):
        nonlocal owed
        if not (word := piece["word"]):
            return piece[0]
        owed += 0.4 * (len(word) + (piece.end() < len(text)))
        extra = ceil(owed - 0.5)
        owed -= extra
        return (word + (word.lower() * 2)[-extra:] * bool(extra)).translate(_ACCENTED)

    return _PIECES.sub(lengthened, text)


def add_pseudo_language(root):
    """All that adding a language takes: one catalogue."""
    catalogue = polib.POFile()
    catalogue.metadata = HEADERS | {"Plural-Forms": "nplurals=2; plural=n != 1;"}
    for entry in extract(root)[0]:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: pseudo(entry.msgid), 1: pseudo(entry.msgid_plural)}
        else:
            entry.msgstr = pseudo(entry.msgid)
        catalogue.append(entry)
    catalogue.save(str(root / "games" / "locale" / "ar_XB.po"))


def pseudo_checkout(directory):
    """A copy of the sources that also has the made-up language."""
    for name in ("games", "mastermind_site", "templates"):
        shutil.copytree(ROOT / name, directory / name)
    add_pseudo_language(directory)
    return directory


def pseudo_server(directory):
    checkout = pseudo_checkout(directory / "checkout")
    env = {"PYTHONPATH": f"{checkout}{os.pathsep}{ROOT}", "EMAIL_URL": "dummymail://"}
    server = Server(directory, movable_clock=True, env=env)
    # -P keeps the real checkout, which is the working directory, from coming first.
    server.command.insert(1, "-P")
    return server
