import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import engine, models
from games.accounts.actions import merging
from games.accounts.actions.erasing import erase
from games.engine.names import ERASED_NAME
from games.play.actions import commands
from games.records.actions import challenges
from games.runtime.clock import as_datetime
from tests.support.jobs import review

DAY = 24 * 60 * 60


@pytest.fixture
def trio(club):
    return club.account("Ada"), club.account("Ben"), club.guest("<b>Cy</b>")


def profile(club, subject, viewer=None):
    return club.browser(viewer).get(f"/players/{subject.id}")


def listed(response):
    return [played.state["id"] for played in response.context["games"].items]


def figures(page):
    return {
        "results": {r.mode: (r.won, r.drawn, r.lost) for r in page.context["results"]},
        "guesses": {
            rules.pegs: {bar.guesses: bar.boards for bar in distribution.bars if bar.boards}
            for rules, distribution in page.context["distributions"]
        },
        "rivals": {r.player.name: r[1:] for r in page.context["rivals"].items},
        "losses": page.context["losses"],
    }


def assess(game):
    review(game)
    return {
        row.seat: row.loss / row.boards for row in models.Assessment.objects.filter(game=game.id)
    }


def test_figures_and_filters_agree_with_the_games_played(club, trio):
    ada, ben, cy = trio
    won, lost = club.race({ada: 2, ben: 3}, rated=True), club.race({ada: 4, ben: 3, cy: 1})
    tied, blank = club.duel({ada: 2, ben: 2}), club.race({ada: 0, cy: 0}, rows=1)
    solved = club.solve(club.table("solo", ada, pegs=3), ada, 5)
    failed = club.solve(club.daily(ada), ada, 0)
    playing = club.table("race", ben, ada)
    club.solve(playing, ada, 1)
    losses = [assess(game)[0] for game in (won, tied)]

    page = profile(club, ada, ada)
    assert figures(page) == {
        "results": {"race": (1, 1, 1), "duel": (0, 1, 0), "solo": (1, 0, 1)},
        "guesses": {4: {2: 2, 4: 1, None: 2}, 3: {5: 1}},
        "rivals": {"Ben": (3, 1, 0), "<b>Cy</b>": (2, 0, 1)},
        "losses": losses,
    }
    assert "+162" in page.text and "1662?" in page.text and "<b>Cy" not in page.text
    for query, games in {
        "result=won": [solved, won],
        "result=drawn": [blank, tied],
        "result=lost": [failed, lost],
        "result=unfinished": [playing],
        "kind=rated": [won],
        "kind=solo": [solved],
        "kind=daily": [failed],
        f"kind=race&result=lost&rival={cy.id}": [lost],
        f"kind=duel&rival={cy.id}": [],
    }.items():
        page = club.browser(ada).get(f"/players/{ada.id}/games?{query}")
        assert listed(page) == [game.id for game in games], query
        if result := page.context["form"].cleaned_data["result"]:
            assert {played.outcome for played in page.context["games"].items} == {result}


def test_others_see_only_ratings_rated_games_and_the_games_that_they_shared(club, trio):
    ada, ben, cy = trio
    rated, shared = (
        club.race({ada: 2, ben: 3}, rated=True),
        club.race({ada: 1, ben: 2}, listed=False),
    )
    watched = club.race({ada: 5, cy: 6}, listed=True)
    assess(rated)
    daily = club.solve(club.daily(ada), ada, 3)
    invitation = commands.create_game(ada.person, engine.choose_options("duel"), club.now + 1)
    challenge = challenges.set_challenge(ada.person, engine.Rules(), "GPOB", club.now)
    private = [watched.id, daily.id, invitation.id, challenge.id]

    assert all(each in profile(club, ada, ada).text for each in private)
    for viewer, games in ((None, [rated.id]), (ben, [shared.id, rated.id])):
        page = profile(club, ada, viewer)
        assert listed(page) == games and "1662?" in page.text
        headings = ["streak", "Results", "Rivals", "Guesses to crack", "Average loss"]
        assert [each for each in [*private, *headings] if each in page.text] == []
        browser = club.browser(viewer)
        assert listed(browser.get(f"/players/{ada.id}/games")) == games
        assert browser.get(f"/g/{watched.id}").status_code == 200
        assert listed(browser.get(f"/players/{ada.id}/games?rival={cy.id}")) == []
        assert browser.get(f"/players/{ada.id}/record").url == f"/players/{ada.id}"


def test_a_profile_sums_the_latest_games_and_the_record_sums_all(club, trio, monkeypatch):
    monkeypatch.setattr("games.records.queries.figures.LATEST", 2)
    ada, ben, _ = trio
    club.race({ben: 1, ada: 1})
    club.race({ada: 1, ben: 1})
    assert "All-time record" not in profile(club, ada, ada).text
    club.race({ada: 1, ben: 1})
    page = profile(club, ada, ada)
    assert "All-time record" in page.text
    assert figures(page)["rivals"] == {"Ben": (2, 2, 0)}
    record = club.browser(ada).get(f"/players/{ada.id}/record").context
    assert (record["rivals"].items, record["results"]) == ([(ben, 3, 2, 1)], [("race", 3, 2, 0)])


def test_paging_keeps_the_filter_and_misses_no_game(club):
    ada = club.guest()
    games = [club.table("solo", ada).id for _ in range(23)]
    path, browser = f"/players/{ada.id}/games?kind=solo", club.browser(ada)
    first, second = browser.get(path), browser.get(f"{path}&page=2")
    assert listed(first) + listed(second) == games[::-1]
    assert 'href="?kind=solo&amp;page=2"' in first.text
    assert 'rel="next"' not in second.text


def test_bad_addresses_are_refused(club):
    ada = club.guest()
    path, browser = f"/players/{ada.id}", club.browser(ada)
    for missing in ("x", " !/games", "/games?page=0", f"/games?page={'9' * 30}", "/record?page=x"):
        assert browser.get(path + missing).status_code == 404
    answer = browser.get(f"{path}/games?result=glory")
    assert (answer.status_code, "glory is not one of" in answer.text) == (400, True)


def test_a_merged_guest_leads_to_the_account_and_a_deleted_player_to_a_notice(club, trio):
    ada, ben, cy = trio
    club.race({ada: 1, ben: 2})
    merging.merge(cy.id, ada.id, club.now)
    erase(ben, club.now)
    assert club.browser().get(f"/players/{cy.id}/games?page=2").url == (
        f"/players/{ada.id}/games?page=2"
    )
    gone = profile(club, ben)
    assert (gone.status_code, "profile was deleted" in gone.text) == (410, True)
    page = profile(club, ada, ada)
    assert figures(page)["rivals"] == {ERASED_NAME: (1, 1, 0)}
    assert f'"/players/{ben.id}"' not in page.text


def rate(club, player, rating, deviation=60, days_ago=0):
    at = as_datetime(club.now - days_ago * DAY)
    player.ratings.create(mode="race", rating=rating, deviation=deviation, games=20, played_at=at)


def test_the_leaderboard_lists_settled_and_active_players_in_good_standing(club):
    assert "First place is free" in club.browser().get("/leaderboard").text
    rate(club, club.account("Second"), 1600, days_ago=29)
    rate(club, club.account("First"), 1700)
    rate(club, club.account("Provisional"), 2000, deviation=111)
    rate(club, club.account("Unsettled by idling"), 2000, deviation=109, days_ago=20)
    rate(club, club.account("Away"), 2000, days_ago=31)
    banned, deleted = club.account("Banned"), club.account("Deleted")
    for player in (banned, deleted):
        rate(club, player, 2000)
    models.Player.objects.filter(id=banned.id).update(banned=True)
    erase(deleted, club.now)
    boards = club.browser().get("/leaderboard").context["boards"]
    assert [leader.player.name for leader in boards["race"]] == ["First", "Second"]
    assert boards["duel"] == []


def test_the_number_of_queries_does_not_grow_with_the_games(club):
    ada = club.account("Ada")
    browser, counts = club.browser(ada), []
    paths = ["/leaderboard", *(f"/players/{ada.id}{page}" for page in ("", "/games", "/record"))]
    for more in (1, 5):
        for _ in range(more):
            club.now += DAY
            rival = club.account(f"Rival {club.now:.0f}")
            club.race({ada: 1, rival: 1}, rated=True)
            club.solve(club.daily(ada), ada, 1)
            challenges.set_challenge(ada.person, engine.Rules(), "GPOB", club.now)
        models.Rating.objects.update(deviation=60)
        with CaptureQueriesContext(connection) as queries:
            assert {browser.get(path).status_code for path in paths} == {200}
        counts.append(len(queries))
    assert counts[0] == counts[1]
