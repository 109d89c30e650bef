"""A tie-break's result is stored, and everything that reads results follows it."""

import csv

import pytest

from benchmarks.endings import tally
from games import engine, models, store
from games.engine.endings import decided_by
from games.engine.points import series_wins
from games.store import rows
from tests.support.jobs import run_due
from tests.support.visitors import Visitor, bytes_of


def test_the_api_breaks_ties_only_when_asked(club):
    assert not store.load_one(Visitor().create(mode="duel")).options.tiebreak
    assert store.load_one(Visitor().create(mode="duel", tiebreak=True)).options.tiebreak


@pytest.mark.parametrize("first", [True, False])
def test_quick_match_pairs_whatever_ending_is_wanted_and_keeps_the_offers(club, first):
    def seek(**wish):
        browser = club.browser(club.guest())
        return browser.post("/api/v1/quick-match", wish, "application/json").json()

    offer, taken = seek(tiebreak=first), seek(tiebreak=not first)
    assert (taken["id"], taken["options"]["tiebreak"]) == (offer["id"], first)


@pytest.mark.slow
def test_a_level_duel_is_judged_and_its_winner_is_rated_listed_and_exported(club):
    ann, bob = club.account("Ann"), club.account("Bob")
    game = club.table("duel", ann, bob, rated=True, tiebreak=True)
    for number, (maker, breaker, opening) in enumerate([(ann, bob, "RROY"), (bob, ann, "RRRR")], 1):
        club.send(game, maker, engine.SetCode(number, "GPOB"))
        club.guess(game, breaker, opening)
        game = club.guess(game, breaker, "GPOB")
    assert game.rounds[-1].phase == "judging"
    run_due(club.now, ["judge"])

    game = store.load_one(game.id)
    assert rows.read({game.id})[0][game.id] == game
    assert (game.winners, decided_by(game), series_wins(game, 1)) == ((1,), "loss", 1)
    changes = {change.player_id: change.points for change in models.RatingChange.objects.all()}
    assert changes[bob.id] > 0 > changes[ann.id]
    browser = club.browser(bob)
    (item,) = browser.get("/api/v1/me/inbox").json()["items"]
    assert item["winners"] == [1]
    assert "2–2, tie-break" in browser.get(f"/players/{bob.id}").text
    exported = bytes_of(browser.get("/account/games.csv")).decode("utf-8-sig")
    (line,) = csv.DictReader(exported.splitlines())
    assert (line["winner_names"], line["decided_by"]) == ("Bob", "loss")


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["duel", "swap"])
def test_simulated_matches_are_seldom_drawn_and_have_no_dead_round(mode):
    before, after = tally(mode, 60, tiebreak=False), tally(mode, 60)
    assert before["drawn"] > 6
    assert (before["dead"] > 0) == (mode == "swap")
    assert after["drawn"] <= 1
    assert after["dead"] == 0
