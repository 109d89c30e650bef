"""Each language that the site comes with, played on the narrowest phone."""

import polib
import pytest
import regex
from django.utils.translation import to_locale
from playwright.sync_api import expect

from tests.browser.checks import assert_no_sideways_scroll
from tests.browser.game_page import (
    button,
    call,
    enter,
    game_of,
    misses,
    played,
    puzzle_on,
    wait_for_phase,
)
from tests.browser.party_page import move_on, secret_of
from tests.support.puzzles import answer_to, wrong_answer
from tests.support.server import ROOT

LANGUAGES = ("de", "es", "ar", "zh-hans")
NARROWEST = {"width": 320, "height": 568}
# The switch names each language in its own words, and a peg hides its letter behind a digit.
TEXT = """() => {
    const page = document.body.cloneNode(true);
    for (const each of page.querySelectorAll("script, noscript, code, [lang], .peg")) each.remove();
    const labels = [...page.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel);
    const texts = [...page.querySelectorAll("*")].flatMap((each) => [...each.childNodes]);
    return [document.title, ...labels, ...texts.map((node) => node.data ?? "")].join(" ");
}"""


def words_of(text):
    prose = regex.sub(r"%\(\w+\)s|<[^>]+>|\xad|\S*[/:]\S+", "", text)
    return set(regex.findall(r"\p{Latin}{3,}", prose.lower()))


class Reader:
    """English is any word of the source that the language's own catalogue never uses."""

    def __init__(self, visit, server, language):
        self.visit, self.server, self.language = visit, server, language
        self.catalogue = polib.pofile(str(ROOT / f"games/locale/{to_locale(language)}.po"))
        source = " ".join(entry.msgid for entry in self.catalogue)
        own = " ".join(" ".join([e.msgstr, *e.msgstr_plural.values()]) for e in self.catalogue)
        self.english = words_of(source) - words_of(own) - {"mastermind"}

    def phone(self, path):
        options = {"viewport": NARROWEST, "extra_http_headers": {"Accept-Language": self.language}}
        return self.visit(path, server=self.server, phone=True, locale=self.language, **options)

    def said(self, english):
        return self.catalogue.find(english).msgstr

    def tap(self, page, english):
        button(page, self.said(english)).tap()

    def read(self, *pages):
        for page in pages:
            assert not words_of(page.evaluate(TEXT)) & self.english, page.url
            assert_no_sideways_scroll(page)


def play_a_match(reader, mode):
    host = reader.phone("/")
    reader.read(host)
    options = {"mode": mode, "rounds": 1} | ({"role": "maker"} if mode == "duel" else {})
    host.goto(f"/g/{call(host, 'POST', '/games', options)['id']}")
    friend = reader.phone(f"/g/{game_of(host)}")
    reader.read(host, friend)
    if mode == "duel":
        reader.tap(friend, "Join")
    # In a swap, the friend's code takes their seat.
    makers, breakers = ([host], [friend]) if mode == "duel" else ([friend, host],) * 2
    for page in makers:
        expect(button(page, reader.said("Hide code"))).to_be_visible()
        reader.read(page)
        enter(page, "ROGY")
    for page in breakers:
        wait_for_phase(page, "breaking")
        enter(page, *misses("ROGY", 1))
        expect(played(page)).to_have_count(1)
        reader.read(host, friend)
        enter(page, "ROGY")
    for page in (host, friend):
        expect(button(page, reader.said("Rematch"))).to_be_visible()
        reader.read(page)


def play_a_party(reader):
    screen = reader.phone("/parties/new")
    reader.read(screen)
    screen.locator("[name=rounds]").select_option("1")
    reader.tap(screen, "Open the party")
    pin = screen.locator(".pin").inner_text()
    phone = reader.phone(f"/join?pin={pin}")
    reader.read(phone)
    reader.tap(phone, "Join")
    expect(phone.locator("#party")).to_contain_text(reader.said("You are in"))
    expect(screen.locator(".chip")).to_have_count(1)
    reader.read(screen, phone)
    move_on(screen, ".countdown-scene, .breaking-scene")
    secret = secret_of(reader.server, phone)
    enter(phone, *misses(secret, 1))
    expect(played(phone)).to_have_count(1)
    reader.read(screen, phone)
    enter(phone, secret)
    expect(phone.locator("body")).to_contain_text(reader.said("The party is over"))
    expect(screen.locator(".podium li")).to_have_count(1)
    reader.read(screen, phone)


def solve_a_puzzle(reader):
    page = reader.phone("/puzzles")
    puzzle = puzzle_on(page)
    reader.read(page)
    enter(page, wrong_answer(puzzle))
    expect(page.locator(".row.broken")).to_be_visible()
    reader.read(page)
    page.keyboard.press("Escape")
    enter(page, answer_to(puzzle))
    expect(button(page, reader.said("Next puzzle"))).to_be_visible()
    reader.read(page)


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_way_to_play_has_no_english_and_no_sideways_scroll(visit, own_server, language):
    """On a shared server, the home page would list other tests' players, with English names."""
    reader = Reader(visit, own_server, language)
    play_a_match(reader, "duel")
    play_a_match(reader, "swap")
    play_a_party(reader)
    solve_a_puzzle(reader)


@pytest.mark.slow
def test_the_reader_notices_english(visit):
    reader = Reader(visit, None, "de")
    with pytest.raises(AssertionError):
        reader.read(visit("/rules"))
