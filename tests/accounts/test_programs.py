"""A token that declares a program."""

import pytest

from games import models, store
from games.engine.suspicion import is_fair_test
from games.store import cache
from tests.support.visitors import Visitor, account

pytestmark = pytest.mark.django_db


def holder(token):
    return Visitor(headers={"Authorization": f"Bearer {token}"})


def guest(**body):
    return holder(Visitor().ok("POST", "/guests", **body)["token"])


def program_of(owner):
    made = owner.post("/account/tokens", {"label": "Solver", "program": "on"})
    return holder(made.context["token"])


def marks(state):
    return [seat["program"] for seat in state["seats"]]


def refusal(response):
    return response.json()["error"]["code"]


def test_a_seat_says_for_good_whether_a_program_took_it(monkeypatch):
    ada = account("Ada")
    game = guest().create(mode="duel")
    assert marks(program_of(ada).send(game, "join")) == [False, True]
    models.Token.objects.filter(program=True).delete()
    monkeypatch.setattr(cache, "recall", lambda versions: {})
    assert marks(ada.send(game, "join")) == marks(ada.send(game, "resign")) == [False, True]


def test_each_token_of_an_account_has_its_own_mark():
    ada = account("Ada")
    program = program_of(ada)
    plain = holder(ada.post("/account/tokens", {"label": "Phone"}).context["token"])
    made = [each.ok("POST", "/games", mode="solo") for each in (program, plain, ada)]
    assert list(map(marks, made)) == [[True], [False], [False]]


def test_every_way_to_a_seat_marks_it():
    program, host = guest(program=True), guest()
    challenge = host.ok("POST", "/challenges", code="ROGY")["id"]
    party = host.ok("POST", "/parties")
    program.ok("POST", "/parties/join", pin=party["pin"])
    host.ok("POST", f"/parties/{party['id']}/commands", type="next", round=1)
    played = program.duel(host)
    program.send(played, "resign")
    states = [
        program.ok("POST", "/daily"),
        program.ok("POST", f"/challenges/{challenge}/attempts"),
        program.ok("POST", "/quick-match"),
        program.state(program.ok("GET", f"/parties/{party['id']}")["you"]["game"]),
        program.ok("POST", "/games", mode="swap", invite=host.player.id),
        program.state(program.send(played, "rematch")["rematch"]),
    ]
    assert list(map(marks, states)) == [[True]] * len(states)


@pytest.mark.parametrize(
    "command",
    [{"type": "guess", "round": 1, "row": 1, "code": "ROGY"}, {"type": "join"}, {"type": "resign"}],
)
def test_a_program_is_forbidden_on_its_owners_seat(command):
    ada = account("Ada")
    program, game = program_of(ada), ada.create(mode="solo")
    assert refusal(program.api("POST", f"/games/{game}/commands", **command)) == "forbidden"
    assert ada.state(game)["status"] == "playing"


def test_a_program_plays_no_rated_game():
    program, theirs = program_of(account("Ada")), account("Bo").create(mode="duel", rated=True)
    answers = [
        program.api("POST", f"/games/{theirs}/commands", type="join"),
        program.api("POST", "/games", mode="duel", rated=True),
        program.api("POST", "/quick-match", rated=True),
    ]
    assert list(map(refusal, answers)) == ["forbidden"] * 3


def test_quick_match_pairs_programs_with_programs_and_people_with_people():
    callers = [guest(), guest(program=True), guest(program=True), guest()]
    waiting = callers[0].ok("POST", "/quick-match")["id"]
    assert refusal(callers[1].api("POST", f"/games/{waiting}/commands", type="join")) == "forbidden"
    found = [marks(caller.ok("POST", "/quick-match")) for caller in callers[1:]]
    assert found == [[True], [True, True], [False, False]]


@pytest.mark.parametrize("program", [True, False])
def test_only_a_persons_game_is_screened_for_cheating(program):
    player = guest(program=program)
    game = player.create(mode="solo")
    player.send(game, "guess", round=1, row=1, code=store.load_one(game).rounds[0].boards[0].secret)
    assert is_fair_test(store.load_one(game)) is not program
