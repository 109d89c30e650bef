"""A league's page, its section on the club's page, its form, and its page for staff."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import models
from games.clubs.views.league_table import MOST_COLUMNS
from tests.support.leagues import CLOSES, Season

pytestmark = pytest.mark.slow


def buttons(response):
    return set(re.findall(r'name="player" value="(\w+)" aria-label="Play against', response.text))


def test_a_leader_starts_a_league_with_the_form(group):
    leader, path = group.browser(group.leader), f"{group.page}/leagues/new"
    fields = {"name": "<b>Winter", "ends": "2030-03-01", "mode": "duel", "preset": "kids"}
    refused = leader.post(path, fields).text
    assert "Choose a last day" in refused
    assert 'value="&lt;b&gt;Winter"' in refused
    assert "&lt;b&gt;Winter" in leader.post(path, fields | {"ends": "2030-04-01"}, follow=True).text
    assert models.League.objects.get().match_options.mode == "duel"
    assert group.browser(group.join("Ana")).get(path).status_code == 403


def test_an_empty_cell_starts_that_match_and_the_game_leads_back(club, group):
    season, (zoe, liam, mia) = Season(group), group.pupils("Zoe", "Liam", "Mia")
    page = season.browser(zoe).get(season.page)
    assert buttons(page) == {liam.id, mia.id}
    assert group.leader.name not in page.text
    game = season.browser(zoe).post(f"{season.page}/play", {"player": liam.id}, follow=True)
    assert game.context["data"]["origin"]["link"] == season.page
    waiting = season.browser(liam).get(group.page)
    assert buttons(waiting) == {mia.id}
    assert "Your league match with" in waiting.text

    club.now = CLOSES
    late = season.browser(zoe).post(f"{season.page}/play", {"player": mia.id}, follow=True)
    assert "This league has ended." in late.text
    assert buttons(late) == set()


def test_a_large_league_takes_as_many_queries_as_a_small_one(group):
    season, (zoe, liam, mia) = Season(group), group.pupils("Zoe", "Liam", "Mia")
    season.play(zoe, 1, liam, 2)
    season.play(mia, 1, zoe, 2)

    def count_queries():
        browser = season.browser(zoe)
        browser.get(season.page)
        with CaptureQueriesContext(connection) as queries:
            for path in (group.page, season.page, season.api):
                browser.get(path)
        return len(queries)

    few = count_queries()
    others = group.pupils(*(f"Pupil {number}" for number in range(2 * MOST_COLUMNS)))
    for other in others[:3]:
        season.play(other, 1, zoe, 2)
    assert count_queries() == few
    assert buttons(season.browser(zoe).get(season.page)) == {other.id for other in others[3:]}
    assert buttons(season.browser(zoe).get(f"{season.page}?of={liam.id}")) == set()


def test_staff_find_a_league_by_one_of_its_games(group, admin_client):
    season = Season(group)
    game = season.play(group.join("Ana"), 1, group.join("Ben"), 2)
    assert season.id in admin_client.get(f"/admin/games/league/?q={game.id}").text
    assert game.id in admin_client.get(f"/admin/games/league/{season.id}/change/").text
    assert "act/void" in admin_client.get(f"/admin/games/game/{game.id}/change/").text
