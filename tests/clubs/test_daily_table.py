"""The daily code's table on a club's page."""

import pytest

from games.clubs.queries.daily import daily_table
from games.clubs.queries.members import members_of
from games.web.days import day_of
from tests.support.club_work import DAY

pytestmark = pytest.mark.slow


def test_results_go_by_guesses_and_a_long_streak_is_counted_whole(group, club):
    ana, ben, cy, dee = (group.join(name) for name in ("Ana", "Ben", "Cy", "Dee"))
    for day in range(13):
        club.solve(club.daily(ana), ana, 1)
        if day == 12:
            club.solve(club.daily(dee), dee, 1)
        club.now += DAY
    for player, guesses in ((ana, 3), (ben, 2), (cy, 0), (club.guest("Outsider"), 1)):
        club.solve(club.daily(player), player, guesses)
    club.daily(dee)
    table = daily_table(members_of(group.club), day_of(club.now))
    assert [(each.player, each.result and each.result.guesses, each.streak) for each in table] == [
        (ben, 2, 1),
        (ana, 3, 14),
        (cy, None, 0),
        (dee, None, 1),
    ]


def test_guesses_are_out_of_reach_until_the_reader_has_finished(group, club):
    ana = group.join("Ana")
    game = club.solve(club.daily(ana), ana, 3)
    own = club.daily(group.leader)
    page = group.browser(group.leader).get(group.page).text
    assert "3 guesses" in page
    assert game.id not in page
    club.solve(own, group.leader, 1)
    assert f"/g/{game.id}" in group.browser(group.leader).get(group.page).text
