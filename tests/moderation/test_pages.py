import re
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import engine, models, store
from games.access.names import rename
from games.engine import SPECTATOR, view
from games.management.demo import filling
from games.moderation.actions import cases
from games.moderation.queries.overview import trouble, usage
from games.moderation.queries.timeline import timeline
from games.play.actions import commands, deadlines
from games.staff.tags import duration, odds
from tests.support.jobs import review
from tests.support.staff import GAMES, act, listed, text_of, url_of

LISTS = [
    f"/admin/games/{name}/" for name in ("game", "player", "report", "flag", "job", "staffaction")
]


def story(club, game):
    game = store.load_one(game.id)
    events = timeline(game, view(game, SPECTATOR, club.now))
    return [(event.who, event.what, event.thinking) for event in events]


def test_the_timeline_of_a_duel_with_a_time_out_and_a_claim(club, boss):
    ada, bo = club.guest("Ada"), club.guest("Bo")
    duel = club.table("duel", ada, bo, clock=100)
    club.send(duel, ada, engine.SetCode(1, "GPOB"))
    club.now += 19
    club.guess(duel, bo, "RRRR")
    for wait in (80, 60):
        club.now += wait
        deadlines.settle_due(club.now)
    club.now += 60
    club.send(duel, bo, engine.Claim())
    assert story(club, duel) == [
        (None, "The game was made", None),
        ("Ada", "joined", None),
        ("Bo", "joined", None),
        (None, "Round 1 began", None),
        ("Ada", "set the code", 6),
        ("Bo", "played row 1", 20),
        ("Bo", "ran out of time", None),
        (None, "Round 2 began", None),
        ("Bo", "ran out of time, so a code was drawn", 60),
        ("Bo", "claimed, as \u2068Ada\u2069 was away", None),
        (None, "The game ended", None),
    ]
    page = boss.get(url_of(duel))
    assert 'aria-label="green, purple, orange, blue"' in page.text
    assert f'href="/g/{duel.id}">Replay' in page.text


def test_the_timeline_of_a_race_with_a_solve_and_a_resignation(club):
    ada, bo = club.guest("Ada"), club.guest("Bo")
    race = club.table("race", ada, bo)
    club.solve(race, bo, 1)
    club.send(race, ada, engine.Resign())
    assert [event[:2] for event in story(club, race)[-4:]] == [
        ("Bo", "played row 1"),
        ("Bo", "broke the code"),
        ("Ada", "resigned"),
        (None, "The game ended"),
    ]


def test_a_players_page_has_their_names_ratings_games_and_play(club, boss):
    ada, bo = club.account("Ada"), club.account("Bo")
    games = [club.duel({ada: rows, bo: 6}, rated=True) for rows in (3, 4)]
    review(games[0])
    rename(ada, "Countess", club.now)
    page = text_of(boss.get(url_of(ada)))
    assert "Past names Ada until" in page
    assert f"Duel {ada.ratings.get().rating:.0f} provisional 2 games" in page
    assert "3.50 on average, over 2 recent boards" in page
    assert "Last 1 reviewed board" in page
    assert all(game.id in page for game in games)


def test_the_overview_counts_people_once_a_day_and_bots_never(club, boss):
    ada, bo = club.guest(), club.guest()
    club.race({ada: 1, bo: 1})
    club.now += 40 * 24 * 60 * 60
    club.race({ada: 1, bo: 1})
    club.duel({ada: 1, bo: 1})
    club.now += 24 * 60 * 60
    commands.create_game(ada.person, engine.choose_options("race"), club.now, "easy")
    cancelled = commands.create_game(
        ada.person, engine.choose_options("race", lobby=True), club.now
    )
    club.send(cancelled, ada, engine.Resign())
    commands.create_game(ada.person, engine.choose_options("duel"), club.now)
    used = usage(club.now)
    assert list(used.games.values()) == [0] * 28 + [2, 1]
    assert list(used.players.values()) == [0] * 28 + [2, 1]
    assert (used.modes, used.endings["completed"]) == ({"race": 2, "duel": 1}, 2)
    assert (trouble(club.now).overdue, trouble(club.now + 60).overdue) == (0, 1)
    page = text_of(boss.get("/admin/"))
    assert "1 in play" in page
    assert "Declined" not in page
    assert "30 days (UTC): 3 games began." in page
    assert len(listed(boss, GAMES, began="no")) == 2


def test_what_people_write_stays_text_and_nothing_breaks_the_csp(club, boss):
    markup = "<i>x</i>{0}"
    ada, bo = club.guest(markup), club.guest(markup)
    game = club.duel({ada: 1, bo: 2})
    review(game)
    report = cases.report(game.id, ada.id, bo.id, "other", markup, club.now)
    act(boss, bo, "reset-name", markup)
    entry = models.StaffAction.objects.get()
    for url in ["/admin/", *LISTS, *map(url_of, [game, ada, bo, report, entry])]:
        page = boss.get(url)
        assert page.status_code == 200
        assert not re.search(r"<i>|<style| style=|<script(?![^>]* src=)", page.text), url


def test_no_page_takes_more_queries_as_the_site_grows(club, boss):
    ada, bo = club.account("Ada"), club.account("Bo")

    def grow(count):
        list(filling.fill(count, club.now, Random(1)))
        for rounds in range(count // 10):
            game = club.duel({ada: 1, bo: 2 + rounds}, rated=True)
            review(game)
            cases.report(game.id, bo.id, ada.id, "name", "", club.now)
            rename(ada, f"Ada {game.id}", club.now)
            act(boss, ada, "reset-name")
            flag = {"kind": "luck", "evidence": {"odds": 1e6, "boards": []}}
            club.guest().flags.create(created_at=ada.created_at, **flag)
        return game

    def queries(game):
        counts = []
        for url in ["/admin/", *LISTS, f"{GAMES}?q=a", url_of(ada), url_of(game)]:
            with CaptureQueriesContext(connection) as made:
                assert boss.get(url).status_code == 200
            counts.append(len(made))
        return counts

    assert queries(grow(10)) == queries(grow(30))


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(0, "0.0 s"), (9.96, "10 s"), (59.7, "1 min"), (185, "3 min 5 s"), (93_659, "1 d 2 h")],
)
def test_durations(seconds, words):
    assert duration(seconds) == words


def test_odds_are_never_overstated():
    assert [odds(times) for times in (1, 199_999.0, 1e250)] == ["1", "100,000", f"{10**12:,}"]
