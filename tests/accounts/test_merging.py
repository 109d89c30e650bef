import json

import pytest

from games import models
from games.accounts.actions.tokens import issue_token
from games.runtime import clock
from tests.support.games import wrong_code
from tests.support.jobs import run_due
from tests.support.visitors import Visitor, account, secret_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def ada():
    return account("Ada")


@pytest.fixture
def guest():
    return Visitor()


def daily(visitor, *, solved=False):
    game = visitor.ok("POST", "/daily")["id"]
    code = secret_of(game) if solved else wrong_code(secret_of(game))
    visitor.send(game, "guess", round=1, row=1, code=code)
    return game


def test_games_come_along_and_one_in_play_goes_on(ada, guest):
    rival = Visitor()
    ended, playing = guest.create(mode="solo"), rival.duel(guest)
    guest.send(ended, "resign")
    version, former = rival.state(playing)["version"], guest.player
    guest.sign_in("Ada")
    assert ada.history() == {ended, playing}
    seen = rival.state(playing)
    assert (seen["seats"][1]["name"], seen["version"] > version) == ("Ada", True)
    assert ada.send(playing, "guess", round=1, row=1, code="RRRR")["you"] == 1
    assert list(ada.player.former_guests.all()) == [former]


def test_nothing_is_left_with_the_guest(ada, guest):
    rival = Visitor()
    game = rival.duel(guest)
    guest.rename("Gus")
    daily(guest)
    guest.ok("POST", "/challenges", code="ROGY")
    for reporter, reported in ((guest, rival), (rival, guest)):
        reporter.ok("POST", f"/games/{game}/reports", player=reported.player.id, reason="name")
    former = guest.player
    token = issue_token(former, 0)

    def held():
        relations = models.Player._meta.related_objects
        return {r.name for r in relations if getattr(former, r.get_accessor_name()).exists()}

    assert held() >= {"seats", "attempts", "challenges", "tokens", "reports", "reports_made"}
    guest.sign_in("Ada")
    assert held() == set()
    assert ada.player.past_names.filter(name="Gus").exists()
    me = Visitor().get("/api/v1/me", headers={"Authorization": f"Bearer {token}"}).json()
    assert me["player"]["name"] == "Ada"


def test_a_rematch_keeps_its_seat_and_score(ada, guest):
    rival = Visitor()
    game = rival.duel(guest)
    rival.send(game, "resign")
    offer = rival.send(game, "rematch")["rematch"]
    guest.sign_in("Ada")
    ada.send(game, "rematch")
    state = ada.state(offer)
    assert (state["status"], state["seats"][state["you"]]["wins"]) == ("playing", 1)


def test_a_game_in_which_the_two_met_stays_as_it_was(ada, guest):
    game = ada.duel(guest, rounds=1)
    before = guest.send(game, "guess", round=1, row=1, code="ROGY")
    guest.sign_in("Ada")
    after = guest.state(game)
    assert (after["seats"], after["winners"], after["you"]) == (before["seats"], [1], 0)
    assert guest.history() == {game}


def test_the_guest_resigns_a_game_against_the_account(ada, guest):
    game = guest.duel(ada)
    guest.sign_in("Ada")
    state = ada.state(game)
    assert (state["status"], state["winners"], state["you"]) == ("finished", [1], 1)


def test_a_race_with_others_goes_on_without_the_guest(ada, guest):
    waiting, racing = ada.create(mode="race", seats=3), ada.create(mode="race", seats=3)
    for visitor, game in ((guest, waiting), (guest, racing), (Visitor(), racing)):
        visitor.send(game, "join")
    ada.send(racing, "start")
    guest.sign_in("Ada")
    assert [seat["name"] for seat in ada.state(waiting)["seats"]] == ["Ada"]
    state = ada.state(racing)
    assert state["status"] == "playing"
    assert [seat["resigned"] for seat in state["seats"]] == [False, True, False]


@pytest.mark.parametrize("guest_solved", [True, False])
def test_of_two_tries_at_a_daily_code_the_accounts_counts(ada, guest, guest_solved):
    counted, second = daily(ada, solved=True), daily(guest, solved=guest_solved)
    assert "does not count, because" in guest.sign_in("Ada", follow=True).text
    assert [attempt.game_id for attempt in models.Attempt.objects.all()] == [counted]
    assert ada.history() == {counted, second}
    assert ada.state(second)["status"] == "finished"


@pytest.mark.parametrize("guest_solved", [True, False])
def test_a_second_try_spoils_nothing_until_the_first_is_over(ada, guest, guest_solved):
    counted, second = daily(ada), daily(guest, solved=guest_solved)
    secret = secret_of(counted)
    guest.sign_in("Ada")
    assert guest.ok("POST", "/daily")["id"] == counted
    assert guest.api("POST", f"/games/{second}/commands", type="resign").status_code == 403
    shown = [json.dumps(guest.state(game)) for game in (counted, second)]
    shown += map(guest.download, ("games.json", "games.csv", "guesses.csv"))
    assert not any(secret in text for text in shown)
    guest.send(counted, "guess", round=1, row=2, code=secret)
    run_due(clock.now(), ["second_try"])
    assert ada.history() == {counted, second}
    assert ada.state(second)["status"] == "finished"


@pytest.mark.parametrize("guest_solved", [True, False])
def test_the_guests_try_counts_if_the_account_only_opened_the_code(ada, guest, guest_solved):
    opened, played = ada.ok("POST", "/daily")["id"], daily(guest, solved=guest_solved)
    assert "not count" not in guest.sign_in("Ada", follow=True).text
    assert ada.ok("POST", "/daily")["id"] == played
    if not guest_solved:
        assert secret_of(played) not in json.dumps(ada.state(opened))
        assert ada.api("POST", f"/games/{opened}/commands", type="resign").status_code == 403
        ada.send(played, "guess", round=1, row=2, code=secret_of(played))
        run_due(clock.now(), ["second_try"])
    assert ada.get("/daily").context["streaks"].current == 1
    assert ada.state(opened)["status"] != "playing"


def test_giving_up_to_see_the_code_earns_no_second_try(ada, guest):
    opened = ada.ok("POST", "/daily")["id"]
    ada.send(opened, "resign")
    daily(guest, solved=True)
    assert "does not count, because" in guest.sign_in("Ada", follow=True).text
    assert ada.ok("POST", "/daily")["id"] == opened


def test_a_try_at_what_is_now_ones_own_challenge_ends(ada, guest):
    challenge = ada.ok("POST", "/challenges", code="ROGY")["id"]
    game = guest.ok("POST", f"/challenges/{challenge}/attempts")["id"]
    guest.sign_in("Ada")
    state = ada.state(game)
    assert (state["status"], state["you"], state["winners"]) == ("finished", 0, [])


def test_one_account_is_never_merged_into_another(ada):
    grace = account("Grace")
    game = grace.create(mode="solo")
    grace.sign_in("Ada", path="/admin/login/")
    grace.post("/account/sign-out")
    grace.sign_in("Ada")
    assert grace.player == ada.player
    assert models.Seat.objects.get(game=game).player.name == "Grace"
