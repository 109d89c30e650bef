"""A superuser learns no more in the admin than on the site."""

import html
import re
from urllib.parse import urljoin

import pytest
from django.contrib.auth.models import User
from django.db.models import F

from games import engine, models
from games.moderation.actions import cases
from games.runtime import disk
from tests.support.games import wrong_code
from tests.support.jobs import review
from tests.support.staff import GAMES, text_of, url_of
from tests.support.visitors import body_of

SIDE_DOORS = [
    "rounds__secret=GPOB",
    "rounds__secret__startswith=G",
    "guesses__code=RRRR",
    "guesses__exact__gte=1",
    "shared__secret=GPOB",
    "review__data__icontains=G",
    "assessments__luck__gt=0",
    "game__rounds__secret=GPOB",
    "challenges__secret=GPOB",
    "seats__game__rounds__secret=GPOB",
    "rounds=1",
    "data__icontains=G",
    "subject__startswith=a",
    "damage__error__contains=G",
    "_to_field=id",
]
SEARCHES = ["?q=GPOB", "?q=RRRR", "?q=YYBB", *(f"?o={column}" for column in range(1, 7))]


def every_page(client):
    """The pages that the overview leads to, with the games' filters, searches and sorts."""
    pages, waiting = {}, ["/admin/", *(GAMES + query for query in SEARCHES)]
    while waiting:
        if (url := waiting.pop()) in pages:
            continue
        response = client.get(url)
        assert response.status_code == 200, url
        pages[url] = re.sub(r'(csrfmiddlewaretoken|key)" value="[\w-]+', "", body_of(response))
        # Links on a filtered list only combine filters.
        links = [] if "?" in url else re.findall(r'<a [^>]*href="([^"#]+)"', pages[url])
        found = (urljoin(url, html.unescape(link)) for link in links)
        ours = (link for link in found if link.startswith("/admin/games/"))
        waiting += [link for link in ours if "?" not in link or link.startswith(GAMES)]
    return pages


def rewrite(model, games, **values):
    assert model.objects.filter(game__in=[game.id for game in games]).update(**values)
    models.Game.objects.update(version=F("version") + 1)


def test_changing_every_hidden_fact_changes_no_page(club, boss, monkeypatch):
    # The overview shows the disk's free space, which any other program can change.
    monkeypatch.setattr(disk, "free", lambda: 10 * disk.RESERVE)
    ada, bo = club.guest("Ada"), club.guest("Bo")
    duel = club.table("duel", ada, bo)
    club.send(duel, ada, engine.SetCode(1, "GPOB"))
    solo, feedback, hidden, public = [
        club.table("solo", ada),
        *(club.table("race", ada, bo, boards=kind) for kind in ("feedback", "hidden", "public")),
    ]
    trying, tried = club.daily(ada), club.daily(bo)
    for game, player in [(duel, bo), *((g, ada) for g in (solo, feedback, hidden, public, trying))]:
        rewrite(models.Round, [game], secret="GPOB")
        club.guess(game, player, "RRRR")
    club.solve(feedback, bo, 2)
    review(club.solve(tried, bo, 3))
    cases.report(hidden.id, ada.id, bo.id, "cheating", "", club.now)
    before = every_page(boss)

    rewrite(models.Round, [duel, solo, feedback, hidden, public, trying, tried], secret="YYBB")
    rewrite(models.Guess, [feedback, hidden, trying, tried], code="OOPP")
    rewrite(models.Guess, [hidden], exact=2, misplaced=2)
    rewrite(models.Review, [tried], data={})
    rewrite(models.Assessment, [tried], luck=9, loss=9)
    models.SharedCode.objects.update(secret="YYBB")
    assert every_page(boss) == before
    assert {url_of(tried), url_of(bo), f"{GAMES}export/guesses.csv"} <= {
        url.partition("?")[0] for url in before
    }
    assert not models.Sample.objects.exists()

    # A spectator does see a duel's guesses, so the comparison above can fail.
    rewrite(models.Guess, [duel], code="OOPP")
    assert 'aria-label="orange, orange, purple, purple"' in boss.get(url_of(duel)).text


def superuser(club):
    player = club.account("Ada")
    User.objects.update(is_staff=True, is_superuser=True)
    return player


def pages_with(client, game):
    urls = [GAMES, url_of(game), f"{GAMES}export/games.csv", f"{GAMES}export/guesses.jsonl"]
    return [
        re.sub(r'csrfmiddlewaretoken" value="\w+', "", body_of(client.get(url))) for url in urls
    ]


def test_staff_in_a_race_with_public_boards_do_not_see_their_rivals_rows(club):
    ada, bo = superuser(club), club.guest()
    race = club.table("race", ada, bo, boards="public")
    rewrite(models.Round, [race], secret="GPOB")
    club.guess(race, bo, "RRRR")
    browser = club.browser(ada)
    before = pages_with(browser, race)
    rewrite(models.Guess, [race], code="OOPP")
    assert pages_with(browser, race) == before


def test_staff_with_an_attempt_open_past_the_days_end_do_not_see_its_code(club):
    ada, bo = superuser(club), club.guest()
    club.now += 11 * 60 * 60
    solved = club.solve(club.daily(bo), bo, 1)
    review(solved)
    trying = club.daily(ada)
    while club.now < solved.shared.closes_at:
        club.now += 6 * 60 * 60
        club.guess(trying, ada, wrong_code(solved.rounds[0].secret))
    rewrite(models.Guess, [trying], code="RRRR")
    browser = club.browser(ada)
    before = pages_with(browser, solved)
    rewrite(models.Round, [solved, trying], secret="YYBB")
    rewrite(models.Guess, [solved], code="YYBB")
    rewrite(models.Review, [solved], data={})
    assert pages_with(browser, solved) == before


def test_looking_at_their_own_game_shows_staff_their_code_and_is_not_presence(club):
    maker = superuser(club)
    duel = club.table("duel", maker, club.guest())
    club.send(duel, maker, engine.SetCode(1, "GPOB"))
    club.now += 100
    seen = maker.seats.get().last_seen
    assert 'aria-label="green, purple, orange, blue"' in club.browser(maker).get(url_of(duel)).text
    assert maker.seats.get().last_seen == seen


def test_a_daily_code_and_its_review_open_when_the_day_ends(club, boss):
    ada = club.guest()
    game = club.solve(club.daily(ada), ada, 2)
    review(game)
    page = boss.get(url_of(game))
    assert "data-colour" not in page.text
    assert "or nobody can start it" in text_of(page)
    club.now = game.shared.closes_at + 24 * 60 * 60
    page = boss.get(url_of(game))
    assert "data-colour" in page.text
    assert "Perfect play needs 4.34" in text_of(page)


@pytest.mark.parametrize("model", ["game", "player", "report", "flag", "job", "staffaction"])
def test_lists_refuse_lookups_that_are_not_their_filters(boss, model):
    for query in SIDE_DOORS:
        assert boss.get(f"/admin/games/{model}/?{query}").status_code == 400, query
        assert boss.get(f"{GAMES}export/games.csv?{query}").status_code == 400, query


def test_djangos_other_pages_are_not_there(club, boss):
    game = club.table("solo", club.guest())
    tables = ["round", "guess", "board", "sharedcode", "review", "assessment", "sample", "token"]
    pages = [f"{GAMES}{game.id}/delete/", f"{GAMES}{game.id}/history/", f"{GAMES}add/"]
    for url in [*pages, *(f"/admin/games/{table}/" for table in tables)]:
        assert boss.get(url).status_code == 404, url
    completing = {"app_label": "games", "model_name": "game", "field_name": "shared", "term": "G"}
    assert boss.get("/admin/autocomplete/", completing).status_code == 403


def test_a_superuser_cannot_take_over_a_players_account(club, boss):
    user = club.account("Ada").user
    page = f"/admin/auth/user/{user.pk}/"
    password = {"password1": "a new long one", "password2": "a new long one"}
    assert boss.post(f"{page}password/", password).status_code == 403
    assert boss.get(f"{page}delete/").status_code == 403
    assert boss.get("/admin/auth/user/?player__challenges__secret=GPOB").status_code == 400
    changes = {"is_staff": "on", "email": "boss@example.org", "password": "x", "username": "x"}
    assert boss.post(f"{page}change/", changes).status_code == 302
    after = User.objects.get(pk=user.pk)
    assert after.is_staff
    assert (after.email, after.password, after.username) == ("", user.password, user.username)
