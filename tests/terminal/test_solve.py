import json
import signal

import pytest

from games.solver.strategies import STRATEGIES
from games.terminal.solve import Name

SMALL = ("solve", "--pegs", "3", "--colours", "4")


def test_every_strategy_is_offered():
    assert tuple(Name) == STRATEGIES


def test_json(mastermind):
    assert json.loads(mastermind("solve", "--strategy", "Knuth", "--json").output) == {
        "total": 5801,
        "worst": 5,
        "average": 5801 / 1296,
        "histogram": {"1": 1, "2": 6, "3": 62, "4": 533, "5": 694},
        "proven": True,
    }


def test_the_table_counts_secrets_that_need_more_rows_than_there_are(mastermind):
    lines = mastermind("solve", "--strategy", "simple", "--rows", "8").output.splitlines()
    assert lines[7].split()[:3] == ["6", "602", "46.5%"]
    assert lines[-2:] == [
        "Total 7,471 guesses for 1,296 secrets: average 5.765, worst 9.",
        "6 secrets need more than 8 rows.",
    ]


def test_one_game_is_a_path_through_the_tree(mastermind, tmp_path):
    path = tmp_path / "tree.json"
    game = json.loads(mastermind(*SMALL, "--code", "g y g", "--tree", str(path), "--json").output)
    tree = json.loads(path.read_text())
    for row in game["rows"][:-1]:
        assert tree["guess"] == row["code"]
        tree = tree["next"][f"{row['exact']},{row['misplaced']}"]
    assert tree["guess"] == game["rows"][-1]["code"] == "GYG"


def test_an_estimate_says_so(mastermind):
    assert "Not proven" not in mastermind(*SMALL, "--code", "ROY").output
    output = mastermind("solve", "--pegs", "5", "--colours", "8", "--code", "RROYG").output
    assert "RROYG  5 exact, 0 misplaced  solved\nNot proven" in output


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--pegs", "8", "--colours", "10"], "up to 1,000,000 codes"),
        (["--code", "ROYGB"], "5 pegs given"),
        (["--tree", "no/such/folder.json"], "its folder does not exist"),
        (["--pegs", "2", "--tree", "x" * 300], "File name too long"),
    ],
)
def test_a_refusal_is_one_line(mastermind, words, cause):
    result = mastermind("solve", *words)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_a_long_run_shows_progress_and_ctrl_c_keeps_the_old_tree(terminal, tmp_path):
    path = tmp_path / "tree.json"
    path.write_text("kept")
    run = terminal("solve", "--pegs", "6", "--colours", "10", "--tree", str(path))
    run.read_to("Playing every secret")
    run.process.send_signal(signal.SIGINT)
    assert "Traceback" not in run.read_to("Stopped.")
    assert (run.process.wait(), path.read_text()) == (130, "kept")
