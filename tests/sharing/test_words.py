"""What a shared result and a link's preview say."""

from dataclasses import replace

from games import engine as e
from games.engine.state import Shared
from games.sharing.words import previews
from games.sharing.words.results import result_path, result_text
from tests.support.tables import ANN, BOB, CAT, START, Table


def duel(ann, bob):
    table = Table("duel", BOB)
    for breaker, guesses in ((BOB, bob), (ANN, ann)):
        table.set_code("ROGY")
        table.solve(breaker, guesses)
    return table


def test_a_duel_has_its_score_and_both_boards_with_the_winner_first():
    state = duel(ann=3, bob=2).view(ANN)
    assert result_text(state).split("\n\n") == [
        "Bob beat Ann 3–2 at Mastermind",
        "Bob, round 1: 2/12\n●···\n●●●●",
        "Ann, round 2: 3/12\n●···\n●···\n●●●●",
    ]
    assert result_path(state) == "/g/g"


def test_a_level_score_is_a_draw_unless_a_tie_break_named_a_winner():
    table = duel(ann=2, bob=2)
    assert previews.title(table.view()) == "Ann and Bob drew at Mastermind"
    table.game = replace(table.game, winners=(1,))
    assert previews.title(table.view()) == "Bob beat Ann in a tie-break, after 2–2"


def test_a_game_that_somebody_left_has_no_score_and_a_void_game_no_winner():
    table = Table("duel", BOB)
    table.set_code()
    table.solve(BOB, 5)
    table.set_code()
    table.do(ANN, e.Resign())
    assert previews.title(table.view()) == "Bob beat Ann at Mastermind"
    table.game = replace(table.game, voided=True)
    assert previews.title(table.view()) == "A game of Mastermind that was called off"


def test_a_racer_shares_the_winners_board_and_their_own():
    table = Table("race", BOB, CAT, seats=3).start_race()
    for guesses, racer in enumerate((ANN, BOB, CAT), 1):
        table.solve(racer, guesses)
    headings = [block.splitlines()[0] for block in result_text(table.view(CAT)).split("\n\n")]
    assert headings == ["Ann beat 2 other players at Mastermind", "Ann: 1/12", "Cat: 3/12"]
    assert "Ann cracked the code in 1 guess · Bob cracked" in previews.description(table.view(CAT))


def test_an_attempt_at_a_challenge_leads_to_the_challenge():
    table = Table("solo", secret="GPOB", rows=2, shared=Shared("abc", "challenge", START + 99))
    table.guess(ANN, "RRRR")
    table.guess(ANN, "YGOP")
    assert result_text(table.view(ANN)) == "Mastermind challenge: X/2\n····\n●○○·"
    assert result_path(table.view(ANN)) == "/c/abc"
    assert previews.title(table.view()) == "The code got away from Ann"


def test_a_chase_is_shared_by_its_keys():
    table = Table("chase", BOB, rounds=1)
    table.set_code("GPOB")
    for row, code in enumerate(("YGOP", "GPOB"), 1):
        table.guess(BOB, code)
        table.do(ANN, e.Answer(1, row, "GPOB"))
    assert result_text(table.view(BOB)) == "Bob beat Ann at Mastermind\n\nBob: 2/12\n●○○·\n●●●●"
