"""What the watch page plays while no game is live."""

from games import models


def rerun(club, turn=0):
    return club.browser().get(f"/watch/rerun?turn={turn}").json()


def test_a_new_site_shows_two_bots_and_stores_nothing(club):
    shown = rerun(club)
    state = shown["state"]
    assert (state["status"], [seat["bot"] for seat in state["seats"]]) == ("finished", [True, True])
    assert [outlook["round"] for outlook in shown["outlooks"]] == [1, 2, 3]
    assert not models.Game.objects.exists()


def test_a_listed_contest_comes_before_anything_newer(club):
    ada, bo = club.guest(), club.guest()
    contest = club.duel({ada: 4, bo: 5}, listed=True)
    club.duel({ada: 4, bo: 5}, listed=False)
    club.duel({ada: 1, bo: 1}, listed=True)
    club.solve(club.table("solo", ada, listed=True), ada, 4)
    club.solve(club.daily(ada), ada, 4)
    shown = rerun(club)
    assert (shown["state"]["id"], shown["outlooks"]) == (contest.id, None)


def test_a_game_that_can_be_called_comes_before_a_race(club):
    ada, bo = club.guest(), club.guest()
    solo = club.table("solo", ada, listed=True)
    club.solve(solo, ada, 4)
    club.race({ada: 4, bo: 5}, listed=True)
    assert rerun(club)["state"]["id"] == solo.id


def test_recent_games_take_turns(club):
    ada = club.guest()
    games = [club.table("solo", ada, listed=True) for _ in range(2)]
    for game in games:
        club.solve(game, ada, 4)
    assert {rerun(club, turn)["state"]["id"] for turn in (0, 1)} == {game.id for game in games}
    assert club.browser().get("/watch/rerun?turn=next").status_code == 400
