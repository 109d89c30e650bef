"""History, profiles and the review say how a game really ended."""

import pytest
from django.utils.html import strip_tags

from games import engine, store
from games.accounts.actions import merging
from games.accounts.actions.erasing import erase
from games.play.actions.players import remove_player
from games.records.actions import ratings
from tests.support.games import wrong_code
from tests.support.jobs import review


@pytest.fixture
def ada(club):
    return club.account("Ada")


@pytest.fixture
def ben(club):
    return club.account("Ben")


def words_of(page):
    return " ".join(strip_tags(page.text).split())


def review_page(club, game, reader=None, query=""):
    review(store.load_one(game.id))
    return club.browser(reader).get(f"/g/{game.id}/review{query}")


def profile(club, player):
    return club.browser(player).get(f"/players/{player.id}")


def test_a_void_game_has_no_winner_and_is_in_no_figure(club, ada, ben):
    game = club.race({ada: 1, ben: 2}, rated=True)
    ratings.void(game.id, club.now)
    page = profile(club, ada)
    assert "Void not counted" in words_of(page) and "· rated" not in words_of(page)
    assert not any(page.context[figure] for figure in ("results", "distributions", "ratings"))
    for query in ("result=won", "kind=rated"):
        assert not club.browser().get(f"/players/{ada.id}/games?{query}").context["games"].items
    said = words_of(review_page(club, game, ada))
    assert "does not count" in said and "win" not in said


def test_a_ban_is_not_called_a_resignation(club, ada, ben):
    game = club.table("race", ada, ben)
    for player in (ada, ben):
        club.guess(game, player, wrong_code(game.rounds[0].secret))
    remove_player(ben, [game.id], "banned", club.now)
    said = words_of(review_page(club, game, ada))
    assert "You win: your rival was banned" in said and "Banned ·" in said
    assert "resign" not in said.lower()
    assert "Won by a ban" in words_of(profile(club, ada))


def test_an_unfinished_board_gets_no_verdict(club, ada):
    game = club.table("solo", ada)
    club.guess(game, ada, "RROY" if game.rounds[0].secret != "RROY" else "GGOY")
    club.send(game, ada, engine.Resign())
    page = review_page(club, game, ada)
    assert page.context["comparison"].shown[0].figures.loss == 0
    said = words_of(page)
    assert "Unfinished after 1 guess" in said and "not finished" in said
    assert "Nothing to improve" not in said and "down to luck" not in said
    assert profile(club, ada).context["losses"] == []


@pytest.mark.parametrize(("ranking", "order"), [("fewest", [0, 2, 1]), ("fastest", [2, 0, 1])])
def test_the_review_lists_boards_by_their_standing(club, ada, ben, ranking, order):
    cy = club.guest()
    game = club.table("race", ada, ben, cy, ranking=ranking)
    for player, guesses in ((cy, 3), (ada, 2), (ben, 3)):
        club.solve(game, player, guesses)
    assert [sheet.seat for sheet in review_page(club, game).context["comparison"].field] == order


def test_only_the_first_try_at_a_daily_code_is_in_the_figures(club, ada):
    guest = club.guest()
    club.solve(club.daily(ada), ada, 4)
    club.solve(club.daily(guest), guest, 1)
    merging.merge(guest.id, ada.id, club.now)
    page = profile(club, ada)
    assert page.context["results"] == [("solo", 1, 1, 0)]
    assert page.context["distributions"][0][1].average == 4
    assert club.browser(ada).get("/daily").context["distribution"].boards == 1
    assert "Second game not counted" in words_of(page)


def test_a_deleted_players_rating_is_gone_from_their_games(club, ada, ben):
    game = club.race({ada: 1, ben: 2}, rated=True)
    erase(ada, club.now)
    shown = club.browser().get(f"/api/v1/games/{game.id}/ratings").json()["ratings"]
    assert [(rating["seat"], rating["change"]) for rating in shown] == [(1, -162)]
    assert not ada.rating_changes.exists()


def test_a_hidden_review_offers_the_code_only_to_those_who_can_play_it(club, ada):
    game = club.solve(club.daily(ada), ada, 1)
    assert "Try this code" in words_of(review_page(club, game))
    club.now += 13 * 3600
    said = words_of(club.browser().get(f"/g/{game.id}/review"))
    assert "Try this code" not in said and "on show on 15 Mar 2030" in said
