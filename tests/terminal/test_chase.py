"""`mastermind play --chase`."""


def test_the_code_runs_until_it_is_cornered_and_its_trail_is_told(mastermind):
    board = ("--pegs", "2", "--colours", "2", "--code", "RR")
    result = mastermind("play", "--chase", *board, typed="RR\nnonsense\nRO\nOR\n")
    assert "You win in 3 guesses" in result.stdout
    assert "The code began as RR\nYou had it on guess 1! It moved to" in result.stdout
    assert result.exit_code == 0


def test_a_code_that_gets_away_is_shown(mastermind):
    result = mastermind("play", "--chase", "--rows", "1", "--code", "ROGY", typed="ROGY\n")
    assert "The code was" in result.stdout and "The code was ROGY" not in result.stdout


def test_a_board_too_large_for_the_bot_is_refused_before_play(mastermind):
    result = mastermind("play", "--chase", "--pegs", "8", "--colours", "10")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "1,000,000 codes" in result.stderr
