import re
import signal
import subprocess
import sys

import pytest

GRWR = ("play", "--colours", "7", "--code", "GRWR")


def feedback(output):
    return [(int(a), int(b)) for a, b in re.findall(r"(\d) exact, (\d) misplaced", output)]


def test_a_win(mastermind, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    result = mastermind(*GRWR, typed="BBBB\nGBBB\nRRRR\nRGRW\nGRWR\n")
    assert feedback(result.stdout) == [(0, 0), (1, 0), (2, 0), (0, 4), (4, 0)]
    assert "You win in 5 guesses" in result.stdout
    assert "play again?" in result.stdout
    assert "\x1b" not in result.output
    assert result.exit_code == 0


def test_the_last_row_can_win_and_a_miss_there_reveals_the_code(mastermind):
    won = mastermind(*GRWR, typed="BBBB\n" * 11 + "GRWR\n").stdout
    lost = mastermind(*GRWR, typed="BBBB\n" * 13).stdout
    assert ("You win" in won, "The code was" in won) == (True, False)
    assert ("You win" in lost, "The code was GRWR" in lost) == (False, True)
    assert len(feedback(lost)) == 12


@pytest.mark.parametrize(
    "line",
    ["grwr", " G R W R \r", "g,r,w,r", "4171", "green red white red", "ＧＲＷＲ", "\ufeffgrwr"],
)
def test_a_guess_as_people_type_it(mastermind, line):
    assert "You win in 1 guess!" in mastermind(*GRWR, typed=line).stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"", "No pegs given"),
        (b"GRW", "3 pegs given; this board has 4"),
        (b"GRWM", "Magenta (M or 0) is not in play"),
        (b"\xff\xfe\x00", "is not a code"),
        (b"\x1b[2J[/bold]", "is not a code"),
        (b"GRWR" + b" " * 1_000_000 + b"R", "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_guess_names_its_cause_and_costs_no_row(mastermind, line, cause):
    output = mastermind(*GRWR, "--rows", "1", typed=line + b"\nGRWR\n").stdout
    assert output.count(cause) == 1
    assert "You win in 1 guess!" in output
    assert "\x1b" not in output


@pytest.mark.parametrize("typed", ["", "exit\nGRWR\n", " EXIT \nGRWR\n", "quit\nGRWR\n"])
def test_leaving(mastermind, typed):
    result = mastermind(*GRWR, typed=typed)
    assert (result.exit_code, feedback(result.stdout)) == (0, [])


@pytest.mark.parametrize(("reply", "games"), [("y", 2), ("what\nYes!", 2), ("n", 1), ("", 1)])
def test_playing_again(mastermind, reply, games):
    assert mastermind(*GRWR, typed=f"GRWR\n{reply}\n").stdout.count("Guess 1 of 12") == games


def test_each_game_draws_a_new_secret(mastermind):
    output = mastermind("play", "--rows", "1", "--pegs", "8", typed="RRRRRRRR\ny\n" * 5).stdout
    assert len(set(re.findall(r"The code was (\w{8})", output))) > 1


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--pegs", "9"], "pegs must be from 2 to 8.\n"),
        (["--code", "ROG"], "3 pegs given; this board has 4.\n"),
        (["--no-repeats", "--colours", "3"], "Without repeats, 4 pegs need at least 4 colours.\n"),
    ],
)
def test_a_bad_option_is_one_line(mastermind, words, message):
    result = mastermind("play", *words)
    assert (result.exit_code, result.stdout, result.stderr) == (2, "", message)


def test_a_terminal_gets_coloured_pegs_and_a_clean_ctrl_c(terminal):
    game = terminal(*GRWR)
    game.read_to("Guess 1 of 12")
    game.type("rrgb\n")
    row = game.read_to("1 exact, 2 misplaced")
    assert "48;2;188;0;1m R " in row
    assert "●○○" in row
    game.read_to("Guess 2 of 12")
    game.wait_until_it_reads()
    game.process.send_signal(signal.SIGINT)
    assert "Traceback" not in game.read_to("Stopped.")
    assert game.process.wait() == 130


def test_the_commands_load_without_numpy():
    script = "import sys, games.terminal.assist, games.terminal.play, games.terminal.solve; "
    subprocess.run([sys.executable, "-c", script + "sys.exit('numpy' in sys.modules)"], check=True)


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_lines_may_end_as_on_any_system(mastermind, ending):
    assert "You win in 2 guesses" in mastermind(*GRWR, typed=f"RRRR{ending}GRWR{ending}").stdout
