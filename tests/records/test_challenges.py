"""The daily code and challenges: one game each, and nothing spoilt."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps

from games import engine, models
from games.play import downloads as exports
from games.records.actions import challenges
from games.runtime.clock import as_datetime
from tests.support.club import NOON
from tests.support.jobs import review
from tests.support.visitors import refusal

DAY = 24 * 60 * 60
migration = import_module("games.migrations.0013_first_release_data")


def post(browser, path, **body):
    return browser.post(f"/api/v1{path}", body, content_type="application/json")


def test_colliding_requests_make_one_code_and_one_game_each(server):
    players = [server.guest() for _ in range(3)]
    challenge = server.guest().ok("POST", "/challenges", json={"code": "GPOB"})["id"]
    for path in ("/daily", f"/challenges/{challenge}/attempts"):
        with ThreadPoolExecutor(12) as pool:
            asked = [[pool.submit(p.request, "POST", path) for _ in range(4)] for p in players]
        games = set()
        for answers in ([future.result() for future in futures] for futures in asked):
            assert sorted(answer.status_code for answer in answers) == [200, 200, 200, 201]
            games |= {answer.json()["id"] for answer in answers}
        assert len(games) == len(players)
        assert len({server.secret(game) for game in games}) == 1


def test_the_daily_code_does_not_follow_from_the_date(club):
    secrets = set()
    for _ in range(8):
        code = challenges.daily_code(club.now)
        assert challenges.daily_code(club.now + 60).secret == code.secret
        secrets.add(code.secret)
        code.delete()
    assert len(secrets) > 1


def test_a_new_day_brings_a_new_game_at_midnight_utc(club):
    browser = club.browser()
    club.now += DAY / 2 - 0.001
    first = post(browser, "/daily").json()
    club.now += 0.001
    second = post(browser, "/daily")
    assert second.status_code == 201
    assert [first["shared"]["id"], second.json()["shared"]["id"]] == [
        "daily-2030-03-14",
        "daily-2030-03-15",
    ]


@pytest.mark.parametrize(
    ("hour", "days"), [(9.9, [13, 14]), (10, [13, 14, 15]), (11.9, [13, 14, 15]), (12, [14, 15])]
)
def test_a_player_may_ask_for_any_date_that_is_today_somewhere(club, hour, days):
    club.now += (hour - 12) * 3600
    answers = {n: post(club.browser(), "/daily", day=f"2030-03-{n}") for n in range(12, 17)}
    assert [n for n, answer in answers.items() if answer.status_code == 201] == days
    assert {code.id for code in models.SharedCode.objects.all()} == {
        f"daily-2030-03-{n}" for n in days
    }
    for day in ("2030-03-12", "9999-12-31", "Thursday"):
        assert refusal(post(club.browser(), "/daily", day=day)) == (400, "bad_request")


def shown_secret(club, game):
    return club.browser().get(f"/api/v1/games/{game.id}").json()["rounds"][0]["secret"]


def test_a_days_code_is_hidden_until_its_date_has_ended_everywhere(club):
    ada = club.guest()
    game = club.solve(club.daily(ada), ada, 1)
    club.now = NOON + DAY - 0.001
    assert shown_secret(club, game) is None
    club.now = NOON + DAY
    assert shown_secret(club, game) == game.rounds[0].secret


def drawn_by_the_first_release(club):
    """A game on a code that goes on show at midnight UTC."""
    code, ada = challenges.daily_code(club.now), club.guest()
    code.closes_at -= timedelta(hours=12)
    code.save()
    return club.solve(challenges.attempt(code, ada.person, club.now).game, ada, 1)


def test_a_code_that_has_been_shown_stays_closed(club):
    drawn_by_the_first_release(club)
    club.now += DAY / 2
    migration.keep_daily_codes_hidden(apps, None, as_datetime(club.now))
    browser = club.browser()
    assert refusal(post(browser, "/daily", day="2030-03-14")) == (409, "game_over")
    browser.cookies["utc_offset"] = "-480"
    page = browser.get("/daily").text
    assert "so it is closed" in page and "Play today" not in page


def test_such_a_code_that_is_migrated_in_time_stays_hidden_like_any_other(club):
    game = drawn_by_the_first_release(club)
    migration.keep_daily_codes_hidden(apps, None, as_datetime(club.now))
    club.now += DAY / 2
    assert shown_secret(club, game) is None
    assert post(club.browser(), "/daily", day="2030-03-14").status_code == 201


def test_a_challenge_reads_its_code_as_typed_and_keeps_its_board(club):
    made = post(club.browser(), "/challenges", code=" red, 2 y ", pegs=3, rows=5)
    assert made.status_code == 201
    state = post(club.browser(), f"/challenges/{made.json()['id']}/attempts").json()
    assert (state["options"]["pegs"], state["options"]["rows"]) == (3, 5)
    assert models.Round.objects.get(game=state["id"]).secret == "ROY"


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"code": "ROY"}, "bad_code"),
        ({"code": "RROY", "repeats": False}, "bad_code"),
        ({"code": "ROYG", "pegs": 9}, "bad_request"),
        ({"code": "ROYG", "clock": 60}, "bad_request"),
        ({}, "bad_request"),
    ],
)
def test_a_bad_challenge_is_refused_and_stores_nothing(club, body, code):
    assert refusal(post(club.browser(), "/challenges", **body)) == (400, code)
    assert not models.SharedCode.objects.exists()


def test_who_may_start_a_challenge_and_when(club):
    author, early = club.browser(club.guest()), club.browser()
    path = f"/challenges/{post(author, '/challenges', code='GPOB').json()['id']}/attempts"
    assert refusal(post(author, path)) == (403, "forbidden")
    club.now += 30 * DAY - 1
    assert post(early, path).status_code == 201
    club.now += 1
    assert refusal(post(club.browser(), path)) == (409, "game_over")
    assert post(early, path).status_code == 200
    for other in ("nothing", "No id", challenges.daily_code(club.now).id):
        assert refusal(post(early, f"/challenges/{other}/attempts")) == (404, "not_found")
        assert early.get(f"/api/v1/challenges/{other}").status_code == 404
        assert early.get(f"/c/{other}", follow=True).status_code == 404


def test_the_author_pages_through_every_attempt(club):
    author = club.guest()
    code = challenges.set_challenge(author.person, engine.Rules(), "GPOB", club.now)
    games = [challenges.attempt(code, club.guest().person, club.now).game.id for _ in range(25)]
    read = club.browser(author).get
    pages = [read(f"/api/v1/challenges/{code.id}?page={page}").json() for page in (1, 2)]
    assert [attempt["id"] for page in pages for attempt in page["attempts"]] == games[::-1]
    assert [page["next_page"] for page in pages] == [2, None]
    assert refusal(read(f"/api/v1/challenges/{code.id}?page=0")) == (400, "bad_request")


def spoilers(browser, paths):
    """The paths that show the secret GPOB or the guess YRYB, as text or as pegs."""
    told = re.compile(r"\b(GPOB|YRYB)\b|green, purple, orange, blue|yellow, red, yellow, blue")
    answers = {path: browser.get(path) for path in paths}
    assert all(answer.status_code < 500 for answer in answers.values())
    return {path for path, answer in answers.items() if told.search(answer.text)}


@pytest.mark.parametrize("kind", ["daily", "challenge"])
def test_nothing_spoils_a_code_for_someone_who_has_not_finished(club, kind):
    author, solver, trying = club.guest(), club.guest(), club.guest()
    if kind == "daily":
        code = challenges.daily_code(club.now)
        code.secret = "GPOB"
        code.save()
    else:
        code = challenges.set_challenge(author.person, engine.Rules(), "GPOB", club.now)
    game, own = (challenges.attempt(code, p.person, club.now).game for p in (solver, trying))
    club.guess(game, solver, "YRYB")
    game = club.guess(game, solver, "GPOB")
    review(game)
    telling = {f"/g/{game.id}", f"/api/v1/games/{game.id}"}
    telling |= {f"{path}/review" for path in telling}
    if kind == "challenge":
        telling |= {f"/c/{code.id}", f"/api/v1/challenges/{code.id}"}
    paths = [
        *telling,
        *(f"/players/{p.id}{page}" for p in (author, solver) for page in ("", "/games")),
        *(f"/api/v1/games?list={name}" for name in ("live", "mine")),
        *(f"/api/v1/games/{own.id}{page}" for page in ("", "/review", "/insight")),
        *(f"/g/{own.id}", "/daily", "/challenges"),
    ]

    assert spoilers(club.browser(solver), paths) >= telling
    assert bool(spoilers(club.browser(author), paths)) == (kind == "challenge")
    assert not spoilers(club.browser(), paths)
    assert not spoilers(club.browser(trying), paths)
    club.now += 31 * DAY
    assert spoilers(club.browser(), paths) >= telling
    assert not spoilers(club.browser(trying), paths)
    own = club.send(own, trying, engine.Resign())
    review(own)
    assert spoilers(club.browser(trying), paths) >= telling


def test_exports_spoil_nothing_either(club):
    solver, trying = club.guest(), club.guest()
    secret = club.solve(club.daily(solver), solver, 1).rounds[0].secret
    club.daily(trying)
    for records in (exports.game_records, exports.guess_records):
        for viewer in (solver.id, trying.id, None):
            exported = str(list(records(models.Game.objects.all(), viewer, club.now)))
            assert (secret in exported) == (viewer == solver.id)
