import pytest

from games.engine import Refusal, Resign, Viewer
from games.engine.state import Shared
from games.engine.visibility import check_insight, check_reviewable, draft_reader
from tests.support.tables import ANN, BOB, CAT, DAN, START, Table, refusal_of


def sight(state, board=0):
    """Whether the secret shows, and how much of a board's first row."""
    played = state["rounds"][-1]
    row = played["boards"][board]["rows"][0]
    detail = "guesses" if row["code"] else "count" if row["exact"] is None else "feedback"
    return played["secret"] is not None, detail


def test_a_duel():
    table = Table("duel", BOB, boards="hidden")
    assert draft_reader(table.game, 0) is draft_reader(table.game, 1) is None
    table.set_code()
    table.miss(BOB)
    assert sight(table.view(ANN)) == (True, "guesses")
    assert sight(table.view(BOB)) == sight(table.view()) == (False, "guesses")
    assert [draft_reader(table.game, seat) for seat in (0, 1)] == [None, 0]


@pytest.mark.parametrize(
    ("boards", "rival", "spectator"),
    [
        ("feedback", "feedback", "feedback"),
        ("hidden", "count", "count"),
        ("public", "feedback", "guesses"),
    ],
)
def test_a_race(boards, rival, spectator):
    table = Table("race", BOB, CAT, DAN, seats=4, rows=2, boards=boards).start_race()
    table.miss(ANN)
    table.solve(BOB)
    table.miss(CAT, 2)
    table.do(DAN, Resign())
    assert sight(table.view(ANN)) == (False, "guesses")
    assert sight(table.view(BOB)) == (True, "guesses")
    assert sight(table.view(ANN), board=1) == (False, rival)
    assert sight(table.view(CAT)) == sight(table.view(DAN)) == (False, rival)
    assert sight(table.view()) == (False, spectator)
    assert draft_reader(table.game, 0) is None
    table.miss(ANN)
    assert sight(table.view(CAT)) == sight(table.view()) == (True, "guesses")


def test_the_whole_of_a_state():
    table = Table("solo", secret="ROGY")
    table.wait(2)
    table.guess(ANN, "RYBB")
    assert table.view()["rounds"][0]["boards"][0]["times"] is None
    table.wait(3)
    table.solve(ANN)
    state = table.view(ANN)
    del state["options"]
    seat = {"player": "ann", "name": "Ann", "bot": False, "level": None, "ready": False}
    rows = [
        {"code": "RYBB", "exact": 1, "misplaced": 1},
        {"code": "ROGY", "exact": 4, "misplaced": 0},
    ]
    assert state == {
        "id": "g",
        "version": 3,
        "now": START + 5,
        "mode": "solo",
        "status": "finished",
        "you": 0,
        "host": 0,
        "capacity": 1,
        "winners": [0],
        "end_reason": "completed",
        "decided_by": None,
        "decision": None,
        "match_point": [],
        "needs": [],
        "rematch": None,
        "previous": None,
        "shared": None,
        "quick": False,
        "assisted": False,
        "seats": [
            {
                **seat,
                "resigned": False,
                "points": 1,
                "wins": 1,
                "departure": None,
                "deleted": False,
                "code_set": False,
                "sets_first": False,
                "program": False,
            }
        ],
        "voided": False,
        "standings": [0],
        "open_seats": 0,
        "kept_for": [],
        "early_code": None,
        "auto_ready_until": None,
        "expires_at": None,
        "party": None,
        "facts": {
            "solo": True,
            "makers": False,
            "needs_ready": False,
            "starts_early": False,
            "scoring": "solve",
            "hints": True,
            "insight": False,
            "outlook": True,
            "own_codes": False,
            "code_moves": False,
        },
        "rounds": [
            {
                "phase": "over",
                "maker": None,
                "secret": "ROGY",
                "deadline": None,
                "clock_left": None,
                "started_at": START,
                "ended_at": START + 5,
                "points": [1],
                "boards": [
                    {
                        "seat": 0,
                        "status": "solved",
                        "rows": rows,
                        "times": [START + 2, START + 5],
                        "secret": "ROGY",
                        "maker": None,
                        "loss": None,
                        "costliest_row": None,
                        "pending": None,
                        "answer_by": None,
                        "first_code": None,
                        "trail": None,
                    }
                ],
                "standings": [0],
                "last_call": False,
                "ranked_by": None,
            }
        ],
    }


def review_refusal(table, player, standing):
    try:
        check_reviewable(table.game, Viewer(player, standing), table.now)
    except Refusal as refusal:
        return refusal.code
    return None


def test_a_shared_code_is_hidden_until_one_has_finished_it_or_it_has_closed():
    table = Table("solo", secret="ROGY", shared=Shared("d", "daily", START + 100))
    table.miss(ANN)
    assert table.view()["shared"] == {"id": "d", "kind": "daily"}
    assert sight(table.view(ANN, "trying")) == (False, "guesses")
    assert sight(table.view(BOB, "knows")) == (True, "guesses")
    assert review_refusal(table, "bob", "knows") == "wrong_phase"
    table.solve(ANN)
    assert sight(table.view(ANN)) == (True, "guesses")
    assert sight(table.view()) == sight(table.view(BOB, "trying")) == (False, "feedback")
    assert review_refusal(table, None, "outsider") == "forbidden"
    assert review_refusal(table, "bob", "knows") is None
    table.wait(100)
    assert sight(table.view()) == (True, "guesses")
    assert sight(table.view(BOB, "trying")) == (False, "feedback")
    assert review_refusal(table, None, "outsider") is None


def test_only_the_latest_maker_may_count_the_codes_left():
    def refusal(table, person):
        return refusal_of(check_insight, table.game, person.id)

    duel = Table("duel", BOB)
    check_insight(duel.game, ANN.id)
    assert [refusal(duel, person) for person in (BOB, CAT)] == ["wrong_role", "not_seated"]
    duel.set_code()
    duel.solve(BOB)
    check_insight(duel.game, BOB.id)
    assert refusal(duel, ANN) == "wrong_role"
    assert refusal(Table("duel"), ANN) == "wrong_phase"
    assert refusal(Table("race", BOB).start_race(), ANN) == "forbidden"
    assert refusal(Table("duel", BOB, pegs=8), ANN) == "bad_request"


def test_a_hidden_row_has_the_shape_of_any_other():
    table = Table("race", BOB, boards="hidden").start_race()
    table.miss(ANN)
    rows = table.view(BOB)["rounds"][0]["boards"][0]["rows"]
    assert rows == [{"code": None, "exact": None, "misplaced": None}]
