from datetime import date

import pytest

from games import models
from games.engine import Rules
from games.records.actions import challenges
from games.records.queries.daily import Try, streaks

DAY = 24 * 60 * 60

TRIES = {"S": Try("", "solved", 4), "F": Try("", "failed", 12), "o": Try("", "open", None)}


@pytest.mark.parametrize(
    ("days", "current", "best"),
    [
        (".", 0, 0),
        ("SSS", 3, 3),
        ("SS.", 2, 2),
        ("SSo", 2, 2),
        ("SSF", 0, 2),
        ("SS..", 0, 2),
        ("SSSFS", 1, 3),
        ("SS.S.", 1, 2),
        ("SoS", 1, 1),
    ],
)
def test_streaks(days, current, best):
    """One letter a day, ending today: Solved, Failed, open, or a dot for no game."""
    tries = {date(2030, 3, n): TRIES[day] for n, day in enumerate(days, 1) if day != "."}
    assert streaks(tries, date(2030, 3, len(days))) == (current, best)


def test_the_distribution_waits_until_one_has_finished(club):
    for guesses in (2, 2, 3, 0):
        other = club.guest()
        club.solve(club.daily(other), other, guesses)
    club.daily(club.guest())
    ada = club.guest()
    game = club.daily(ada)
    for path in ("/daily", "/daily?day=2030-03-14"):
        assert "distribution" not in club.browser(ada).get(path).context
    club.solve(game, ada, 1)
    distribution = club.browser(ada).get("/daily").context["distribution"]
    bars = {bar.guesses: bar.boards for bar in distribution.bars if bar.boards}
    assert (bars, distribution.average) == ({1: 1, 2: 2, 3: 1, None: 1}, 2)


def test_the_result_to_paste_holds_key_pegs_and_no_link_to_the_game(club):
    challenges.daily_code(club.now)
    models.SharedCode.objects.update(secret="GPOB")
    ada = club.guest()
    game = club.daily(ada)
    for code in ("RRRR", "YGOP", "GPOB"):
        club.guess(game, ada, code)
    club.now += DAY
    page = club.browser(ada).get("/daily?day=2030-03-14")
    assert page.text.partition('translate="no">Mastermind 14')[2].partition("</pre>")[0] == (
        " Mar 2030: 3/12\n····\n●○○·\n●●●●\nhttp://testserver/daily"
    )


def test_monday_morning_and_tuesday_evening_in_los_angeles_are_a_streak(club):
    ada = club.guest()
    browser = club.browser(ada)
    browser.cookies["utc_offset"] = "-480"
    for hours in (5, 32):
        club.now += hours * 3600
        today = browser.get("/daily").context["today"]
        game = challenges.attempt(challenges.daily_code(club.now, today), ada.person, club.now).game
        club.solve(game, ada, 1)
    assert today == date(2030, 3, 15)
    for page in ("/daily", f"/players/{ada.id}"):
        assert browser.get(page).context["streaks"] == (2, 2)


@pytest.mark.parametrize(("offset", "day"), [("780", 15), ("-9999", 14), ("x", 14), ("9" * 40, 14)])
def test_the_page_is_for_a_date_that_is_today_somewhere(club, offset, day):
    browser = club.browser()
    browser.cookies["utc_offset"] = offset
    assert browser.get("/daily").context["today"] == date(2030, 3, day)


def test_opening_a_page_starts_nothing(club):
    code = challenges.set_challenge(club.guest("<i>Ada</i>").person, Rules(), "GPOB", club.now)
    browser = club.browser()
    assert browser.get("/daily").status_code == 200
    assert browser.get("/daily?day=yesterday").status_code == 404
    preview = 'og:title" content="&lt;i&gt;Ada&lt;/i&gt; hid a code for you"'
    assert preview in browser.get(f"/c/{code.id}").text
    assert (models.Game.objects.count(), models.Player.objects.count()) == (0, 1)
