"""Learning from one's own games: mistakes, trying again, the coach, grades and progress."""

from random import Random

import pytest

from games import engine, models, solver, store
from games.engine import Rules, draw_code, score
from games.engine.losses import row_losses
from games.reviews.words.grades import grade_boards
from tests.support.jobs import review
from tests.support.puzzles import all_codes, answer_to
from tests.support.visitors import Visitor, secret_of

pytestmark = pytest.mark.usefixtures("club")
DAY = 24 * 60 * 60


def fitting(rows, secret):
    codes = all_codes(Rules())
    return [code for code in codes if all(score(code, r) == score(secret, r) for r in rows)]


def play(visitor, game, rows):
    for number, code in enumerate(rows, 1):
        state = visitor.send(game, "guess", round=1, row=number, code=code)
    if state["status"] == "finished":
        review(store.load_one(game))


def blunder(visitor, game):
    """Narrow the codes to one, play the first row again, and then solve. Returns the rows."""
    secret, rows = secret_of(game), []
    while len(left := fitting(rows, secret)) > 1:
        rows.append(next(code for code in left if code != secret))
    play(visitor, game, rows := [*rows, rows[0], secret])
    return rows


def next_mistake(visitor):
    return visitor.api("POST", "/puzzles/next", source="mistakes")


def test_a_mistake_comes_back_until_it_is_solved_at_the_first_try(club):
    visitor, stranger = Visitor(), Visitor()
    game = visitor.create(mode="solo")
    assert next_mistake(visitor).status_code == 404
    rows = blunder(visitor, game)
    puzzle = next_mistake(visitor).json()
    path = f"/puzzles/{puzzle['id']}"
    assert [row["code"] for row in puzzle["rows"]] == rows[:-2]
    assert (puzzle["game"], answer_to(puzzle)) == (game, rows[-1])
    assert stranger.get(path).status_code == 404
    assert stranger.api("POST", f"{path}/give-up").status_code == 404

    for code in (rows[0], rows[-1]):
        assert visitor.ok("POST", f"{path}/answer", code=code)["player"]["change"] is None
    assert "come back in a day" in next_mistake(visitor).json()["error"]["message"]
    assert visitor.get("/progress").context["mistakes"] == 0
    club.now += DAY
    assert next_mistake(visitor).json() == puzzle
    assert visitor.get("/progress").context["mistakes"] == 1
    assert visitor.ok("POST", f"{path}/answer", code=rows[-1])["steps"][-1]["grid"] == [*rows[-1]]
    assert next_mistake(visitor).status_code == 404


def test_mistakes_follow_their_owner_into_an_account_and_go_with_it():
    visitor, guest = Visitor(), Visitor()
    visitor.sign_up("Ada")
    blunder(guest, guest.create(mode="solo"))
    puzzle = next_mistake(guest).json()
    guest.sign_in("Ada")
    assert next_mistake(visitor).json() == puzzle
    visitor.delete_identity()
    assert not models.Puzzle.objects.exists()


def test_a_daily_code_teaches_nothing_while_it_is_hidden_from_anyone(club):
    visitor, slow = Visitor(), Visitor()
    game, unfinished = (each.ok("POST", "/daily")["id"] for each in (visitor, slow))
    blunder(visitor, game)

    def statuses():
        again = visitor.api("POST", f"/games/{game}/try-again", row=2)
        return next_mistake(visitor).status_code, again.status_code

    assert statuses() == (404, 403)
    assert "data-try-again" not in visitor.get(f"/g/{game}/review").text
    club.now += 3 * DAY
    assert statuses() == (404, 403)
    slow.api("POST", f"/games/{unfinished}/commands", type="resign")
    slow.state(unfinished)
    assert statuses() == (200, 201)
    assert "data-try-again" in visitor.get(f"/g/{game}/review").text


def test_trying_again_goes_on_from_the_position_with_any_code_that_fitted():
    visitor = Visitor()
    game = visitor.create(mode="solo")
    assert visitor.api("POST", f"/games/{game}/try-again", row=1).status_code == 409
    secret = secret_of(game)
    first = next(code for code in ("RROO", "YYGG") if sum(score(secret, code)) < 4)
    play(visitor, game, [first, secret])

    states = [visitor.ok("POST", f"/games/{game}/try-again", row=2) for _ in range(12)]
    secrets = {secret_of(state["id"]) for state in states}
    assert len(secrets) > 1 and secrets <= set(fitting([first], secret))
    state = visitor.state(states[0]["id"])
    assert state["assisted"] and state["rounds"][0]["secret"] is None
    assert [row["code"] for row in state["rounds"][0]["boards"][0]["rows"]] == [first]
    done = visitor.send(state["id"], "guess", round=1, row=2, code=secret_of(state["id"]))
    assert done["winners"] == [0]
    for position in ({"row": 3}, {"row": 0}, {"row": 1, "round": 0}, {"row": 1, "seat": 1}):
        assert visitor.api("POST", f"/games/{game}/try-again", **position).status_code == 400


def test_the_coach_marks_a_solo_game_and_helps_in_no_other():
    visitor, rival = Visitor(), Visitor()
    game = visitor.create(mode="solo")
    first = next(code for code in ("RROO", "YYGG") if code != secret_of(game))
    play(visitor, game, [first])
    assert visitor.api("POST", f"/games/{game}/coach", code="R").status_code == 400
    assert not visitor.state(game)["assisted"]
    assert visitor.ok("POST", f"/games/{game}/coach", code=first)["objection"]["row"] == 1
    assert visitor.ok("POST", f"/games/{game}/coach", code=secret_of(game))["objection"] is None
    assert visitor.state(game)["assisted"]

    daily, duel = visitor.ok("POST", "/daily")["id"], rival.duel(visitor)
    for asker, refused in ((visitor, daily), (visitor, duel), (rival, game)):
        assert asker.api("POST", f"/games/{refused}/coach", code=first).status_code == 403


def test_only_a_board_that_was_played_out_is_graded(club):
    visitor = Visitor()
    game, left = visitor.create(mode="solo"), visitor.create(mode="solo")
    blunder(visitor, game)
    (grade,) = visitor.ok("GET", f"/games/{game}/grades")["grades"]
    assert grade["loss"] >= 1
    assert not any(each.isdigit() for each in grade["text"] + grade["own_text"])

    play(visitor, left, [next(code for code in ("RROO", "YYGG") if code != secret_of(left))])
    ended = club.send(store.load_one(left), visitor.player, engine.Resign())
    review(ended)
    assert visitor.ok("GET", f"/games/{left}/grades") == {"grades": []}


@pytest.mark.slow
def test_eight_rows_with_four_impossible_guesses_never_read_as_a_good_game():
    rng, grades = Random(0), []
    while len(grades) < 15:
        secret, rows = draw_code(Rules(), rng), [draw_code(Rules(), rng)]
        for possible in rng.sample([True] * 2 + [False] * 4, 6):
            left = fitting(rows, secret)
            rows.append(rng.choice(left) if possible else draw_code(Rules(), rng))
        if secret not in rows:
            lines = solver.review_board(Rules(), secret, [*rows, secret])
            if sum(not row["possible"] for row in lines) == 4:
                grades.append(grade_boards(0, [sum(row_losses(lines))])["grade"])
    assert set(grades) <= {"fair", "weak", "poor"}


def test_progress_says_what_to_practise():
    visitor = Visitor()
    assert "Your first puzzle" in visitor.get("/progress").text
    blunder(visitor, visitor.create(mode="solo"))
    for _ in range(8):
        visitor.ok("POST", f"/puzzles/{visitor.ok('POST', '/puzzles/next')['id']}/give-up")
    page = visitor.get("/progress").text
    for advice in ("1 mistake from your games", "the coach"):
        assert advice in page
    assert "Keep climbing" not in page
    assert page.count("<polyline") == 2
