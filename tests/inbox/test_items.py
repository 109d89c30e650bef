"""The inbox and invitations, through the API."""

import json

import pytest

from games import engine, models
from games.accounts.actions import merging
from games.accounts.actions.erasing import erase
from games.play.actions import deadlines


class Friend:
    def __init__(self, club, name, player=None):
        self.player = player or club.guest(name)
        self.id, self.browser = self.player.id, club.browser(self.player)

    def post(self, path, **body):
        return self.browser.post(f"/api/v1{path}", body, "application/json")

    def get(self, path):
        return self.browser.get(f"/api/v1{path}").json()

    def send(self, game, type, **fields):
        answer = self.post(f"/games/{game}/commands", type=type, **fields)
        assert answer.status_code == 200, answer.json()
        return answer.json()

    def inbox(self):
        return [(item["kind"], item["task"]) for item in self.get("/me/inbox")["items"]]

    def invite(self, rival, **options):
        return self.post("/games", mode="swap", pace="slow", invite=rival.id, **options)


@pytest.fixture
def friends(club):
    return Friend(club, "Ana"), Friend(club, "Ben")


@pytest.fixture
def rivals(club, friends):
    ana, ben = friends
    game = club.table("swap", ana.player, ben.player)
    ana.send(game.id, "resign")
    ben.get(f"/games/{game.id}")
    club.now += 10
    return friends


def test_the_inbox_follows_a_slow_swap_and_its_rematch(friends):
    ana, ben = friends
    game = ana.post("/games", mode="swap", pace="slow", rounds=1).json()["id"]
    ana.send(game, "set_code", round=1, code="ROGY")
    ben.send(game, "join")
    assert (ana.inbox(), ben.inbox()) == ([], [("your_move", "guess")])
    ben.send(game, "set_code", round=1, code="BBPP")
    ben.send(game, "guess", round=1, row=1, code="ROGY")
    assert (ana.inbox(), ben.inbox()) == ([("your_move", "guess")], [])
    assert "BBPP" not in json.dumps(ana.get("/me/inbox"))
    ana.send(game, "guess", round=1, row=1, code="BBPP")
    offer = ana.send(game, "rematch")["rematch"]
    assert (ana.inbox(), ben.inbox()) == ([], [("offer", None), ("result", None)])
    assert ben.get(f"/games/{game}/series")["latest"] == offer
    assert ben.inbox() == [("offer", None), ("result", None)]
    ben.get(f"/games/{game}")
    ben.send(offer, "join")
    assert ana.inbox() == ben.inbox() == [("your_move", "set_code")]


def test_any_game_of_a_series_leads_to_the_newest_and_its_score(club, friends):
    ana, ben = friends
    first = game = club.table("swap", ana.player, ben.player).id
    for loser in (ana, ben, ana):
        loser.send(game, "resign")
        ended, game = game, ana.send(game, "rematch")["rematch"]
        ben.send(game, "join") if loser is ben or ended == first else ana.send(game, "leave")
    series = ana.get(f"/games/{first}/series")
    assert series["latest"] == ended
    assert {each["player"]: each["wins"] for each in series["score"]} == {ana.id: 1, ben.id: 2}


def test_a_result_waits_until_a_page_has_shown_it(club, friends):
    ana, ben = friends
    game = club.table("duel", ana.player, ben.player)
    deadlines.settle_due(club.now + 24 * 60 * 60)
    # This is what a hidden page asks for.
    version = ben.get(f"/games/{game.id}?peek=1")["version"]
    ben.post(f"/games/{game.id}/presence")
    ben.post(f"/games/{game.id}/seen", version=version - 1)
    assert ana.inbox() == ben.inbox() == [("result", None)]
    assert ben.post(f"/games/{game.id}/seen", version=version).status_code == 204
    assert (ana.inbox(), ben.inbox()) == ([("result", None)], [])


def test_an_author_hears_of_a_finished_attempt_until_they_look(friends):
    ana, ben = friends
    challenge = ana.post("/challenges", code="ROGY").json()["id"]
    game = ben.post(f"/challenges/{challenge}/attempts").json()["id"]
    assert ana.inbox() == ben.inbox() == []
    ben.send(game, "guess", round=1, row=1, code="ROGY")
    (item,) = ana.get("/me/inbox")["items"]
    assert (item["kind"], item["game"], item["solved_in"]) == ("attempt", game, 1)
    ana.get(f"/games/{game}")
    assert ana.inbox() == []


def test_the_queries_do_not_grow_with_the_items(club, friends, django_assert_max_num_queries):
    ana, ben = friends
    for _ in range(55):
        club.table("swap", ana.player, ben.player, pace="slow")
    with django_assert_max_num_queries(14):
        inbox = ana.get("/me/inbox")
    assert (len(inbox["items"]), len(inbox["older"]), inbox["count"]) == (50, 5, 55)


def test_only_a_past_rival_can_be_invited(club, rivals):
    ana, _ = rivals
    for stranger in (Friend(club, "Cy"), ana):
        assert ana.invite(stranger).json()["error"]["code"] == "forbidden"


def test_one_invitation_stands_and_a_refusal_holds_until_they_have_played(club, rivals):
    ana, ben = rivals
    first, again = ana.invite(ben), ana.invite(ben, rounds=5)
    game = first.json()["id"]
    assert (first.status_code, again.status_code, again.json()["id"]) == (201, 200, game)
    assert ben.inbox() == [("offer", None)]
    assert ben.send(game, "decline")["status"] == "aborted"
    assert (ana.inbox(), ben.inbox()) == ([("result", None)], [])
    assert ana.invite(ben).status_code == 403
    club.now += 10
    ana.send(ben.invite(ana).json()["id"], "join")
    assert ana.invite(ben).status_code == 201


@pytest.mark.parametrize("first", ["invitation", "rematch"])
def test_a_no_to_an_invitation_or_a_rematch_holds_for_both(club, rivals, first):
    ana, ben = rivals
    played = models.Game.objects.get().id
    offer = ana.invite(ben).json()["id"] if first == "invitation" else None
    ben.send(offer or ana.send(played, "rematch")["rematch"], "decline")
    assert ana.invite(ben).status_code == 403
    assert ana.post(f"/games/{played}/commands", type="rematch").status_code == 403
    assert ben.inbox() == []


def test_an_invitation_follows_a_guest_into_their_account(club, rivals):
    ana, ben = rivals
    game = ana.invite(ben).json()["id"]
    account = Friend(club, "Benedict", club.account("Benedict"))
    merging.merge(ben.id, account.id, club.now)
    assert account.inbox() == [("offer", None)]
    assert account.send(game, "join")["status"] == "playing"


def test_deleting_a_player_ends_the_invitations_to_them(club, rivals):
    ana, ben = rivals
    game = ana.invite(ben).json()["id"]
    erase(ben.player, club.now)
    assert ana.get(f"/games/{game}")["status"] == "aborted"
    assert not models.InboxItem.objects.filter(player=ben.id).exists()


def test_a_rated_swap_moves_the_duel_rating(club):
    ana, ben = club.account("Ana"), club.account("Ben")
    game = club.table("swap", ana, ben, rated=True)
    club.send(game, ana, engine.SetCode(1, "ROGY"))
    club.send(game, ana, engine.Resign())
    assert set(models.Rating.objects.values_list("mode", "games")) == {("duel", 1)}
