"""The admin, exports, reviews and history take a code for each board, and a judged round."""

import pytest

from games import engine, models
from games.play import downloads as exports
from games.reviews.actions.games import store_losses
from tests.support.jobs import review
from tests.support.staff import text_of, url_of


@pytest.fixture
def ada(club):
    return club.guest("Ada")


@pytest.fixture
def bo(club):
    return club.guest("Bo")


def breaking(club, ada, bo, **options):
    game = club.table("swap", ada, bo, rounds=1, pace="slow", **options)
    club.send(game, ada, engine.SetCode(1, "GPOB"))
    return club.send(game, bo, engine.SetCode(1, "YYRB"))


def exported(club, records, player=None):
    return list(records(models.Game.objects.all(), player and player.id, club.now).rows)


def test_a_swap_in_play_shows_staff_no_code_and_a_player_only_their_own(club, boss, ada, bo):
    game = breaking(club, ada, bo)
    page = text_of(boss.get(url_of(game)))
    assert "Bo’s code????" in page and "Ada’s code????" in page
    assert "Slow swap" in page and "Ada had set a code" in page
    assert exported(club, exports.game_records)[0]["secrets"] == "? ?"
    assert exported(club, exports.game_records, ada)[0]["secrets"] == "? GPOB"


def test_a_judged_round_says_so(club, boss, ada, bo):
    game = breaking(club, ada, bo, ranking="skill")
    club.solve(game, ada, 2)
    club.solve(game, bo, 1)
    assert "Being judged." in text_of(boss.get(url_of(game)))
    store_losses(game.id, 1, {0: [0.125, 0], 1: [0.5]}, club.now)
    page = text_of(boss.get(url_of(game)))
    assert "solved · loss 0.125000" in page and "Round 1 was judged by loss" in page
    (line,) = exported(club, exports.game_records)
    assert [line[name] for name in ("secrets", "pace", "ranked_by")] == [
        "YYRB GPOB",
        "slow",
        "loss",
    ]
    guesses = exported(club, exports.guess_records)
    assert [(g["secret"], g["maker"], g["board_loss"]) for g in guesses[1:]] == [
        ("YYRB", 1, 0.125),
        ("GPOB", 0, 0.5),
    ]


def test_a_level_swap_is_a_draw_in_its_review_and_in_history(club, ada, bo):
    game = breaking(club, ada, bo)
    for player in (ada, bo):
        game = club.solve(game, player, 2)
    review(game)
    page = text_of(club.browser(ada).get(f"/g/{game.id}/review"))
    assert all(words in page for words in ("It is a draw", "Bo’s code", "Ada’s code"))
    history = club.browser(ada).get(f"/players/{ada.id}/games?kind=swap&result=drawn")
    assert [played.state["id"] for played in history.context["games"].items] == [game.id]
    assert 'value="swap"' in history.text
    assert "Swap" in text_of(club.browser(ada).get(f"/players/{ada.id}"))
