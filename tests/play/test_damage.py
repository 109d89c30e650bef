"""A damaged game is set aside, and every other carries on."""

import pytest
from django.db import connection

from games import engine, models, store
from games.engine import timers
from games.play.actions import bots, commands, deadlines
from games.play.queries import lists
from games.records.actions import challenges
from games.store import damage, downtime
from tests.support.games import wrong_code

HARM = {
    "a first seat": "DELETE FROM games_seat WHERE game_id = %s AND number = 0",
    "a last seat": "DELETE FROM games_seat WHERE game_id = %s AND number = 2",
    "a round": "DELETE FROM games_round WHERE game_id = %s",
    "a board": "DELETE FROM games_board WHERE game_id = %s AND seat = 1",
    "a played board": "DELETE FROM games_board WHERE game_id = %s AND seat = 0",
    "nine pegs": "UPDATE games_game SET pegs = 9 WHERE id = %s",
    "five pegs": "UPDATE games_game SET pegs = 5 WHERE id = %s",
    "a mode": "UPDATE games_game SET mode = 'chess' WHERE id = %s",
}
if connection.vendor == "sqlite":
    HARM |= {
        "text in a date": "UPDATE games_round SET began_at = 'soon' WHERE game_id = %s",
        "text in a deadline": "UPDATE games_round SET deadline = 'soon' WHERE game_id = %s",
        "no such day": "UPDATE games_guess SET at = '2030-13-45 00:00:00' WHERE game_id = %s",
    }


def race_with_bots(club):
    player = club.guest()
    options = engine.choose_options("race", seats=3, clock=60)
    game = commands.create_game(player.person, options, club.now, "easy")
    club.now += 3
    deadlines.settle_due(club.now)
    return club.guess(game, player, wrong_code(game.rounds[0].secret)), player


@pytest.mark.parametrize("harm", HARM)
def test_the_others_carry_on(club, caplog, harm, monkeypatch):
    (broken, its_player), (sound, _) = race_with_bots(club), race_with_bots(club)
    with connection.cursor() as cursor:
        cursor.execute(HARM[harm], [broken.id])

    assert [game["id"] for game in lists.lobby_snapshot(club.now)["live"]] == [sound.id]
    bots.claim([broken.id, sound.id], "a", club.now)
    assert {turn.game_id for turn in bots.owed_turns("a", club.now)[0]} == {sound.id}
    monkeypatch.setattr(downtime, "_last_beat", None)
    for after_downtime in (0, 10):
        downtime.beat(club.now + after_downtime)
    deadlines.settle_due(club.now + 100)
    assert store.load_one(sound.id).ended

    browser = club.browser(its_player)
    browser.raise_request_exception = True
    for page in ("/", "/watch", "/players/me", "/api/v1/games?list=mine"):
        assert browser.get(page, follow=True).status_code == 200
    assert browser.get(f"/g/{broken.id}").status_code == 500
    assert browser.get(f"/api/v1/games/{broken.id}").json()["error"]["code"] == "server_error"
    assert models.Damage.objects.get().game_id == broken.id
    assert caplog.text.count(f"Game {broken.id} is damaged") == 1


def test_a_deadline_that_raises_is_tried_again_until_it_no_longer_does(club, monkeypatch):
    (broken, _), (sound, _) = race_with_bots(club), race_with_bots(club)
    fire = timers.fire
    with monkeypatch.context() as patched:
        patched.setattr(
            timers, "fire", lambda g, *rest: fire(g, *rest) if g.id == sound.id else {}[0]
        )
        deadlines.settle_due(club.now + 100)
        deadlines.look_again_at_damage(club.now + 100)
    assert [store.load_one(game.id).ended for game in (broken, sound)] == [False, True]
    assert "KeyError" in models.Damage.objects.get(game=broken.id).error
    deadlines.look_again_at_damage(club.now + 130)
    assert store.load_one(broken.id).ended
    assert not models.Damage.objects.exists()
    assert broken.id not in damage.known


def test_a_challenge_lists_its_other_attempts(club):
    author = club.guest()
    code = challenges.set_challenge(author.person, engine.Rules(), "GPOB", club.now)
    broken, sound = (challenges.attempt(code, club.guest().person, club.now).game for _ in range(2))
    models.Round.objects.filter(game=broken.id).delete()
    attempts = club.browser(author).get(f"/api/v1/challenges/{code.id}").json()["attempts"]
    assert [attempt["id"] for attempt in attempts] == [sound.id]
