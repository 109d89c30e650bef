"""`solve --program`, with real processes on the other end."""

import json
import os
import shlex
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import psutil
import pytest

from games.engine.codes import Rules
from games.terminal.arena.playing import shuffled_secrets
from tests.support.clients import eventually
from tests.support.server import ROOT

EXAMPLE = shlex.join([sys.executable, str(ROOT / "examples" / "solver.py")])
TINY = ("--pegs", "2", "--colours", "3")
# Tries the nine codes of the tiny board in the order that `order` gives, and writes with `say`.
ONE_BY_ONE = """
while input().startswith("new"):
    for code in order(["RR", "RO", "RY", "OR", "OO", "OY", "YR", "YO", "YY"]):
        say(code)
        if input() == "2 0":
            won(code)
            break
"""
PLAIN = """
import os, subprocess, sys, time
sys.excepthook = lambda *_: None
def order(codes): return codes
def say(code): print(code, flush=True)
def won(code): pass
"""


@pytest.fixture
def program(tmp_path):
    """Return the command of a program that has these lines before its usual loop."""

    def write(lines=""):
        file = tmp_path / "my solver.py"
        file.write_text(PLAIN + textwrap.dedent(lines) + ONE_BY_ONE, encoding="utf-8")
        return shlex.join([sys.executable, "-S", str(file)])

    return write


@pytest.fixture
def solve(mastermind):
    return lambda command, *words: mastermind("solve", "--program", command, *words)


def is_gone(pid_file):
    try:
        return psutil.Process(int(pid_file.read_text())).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.slow
def test_knuths_strategy_in_another_language_scores_as_in_his_paper(solve):
    knuth = shlex.join(["node", str(Path(__file__).with_name("knuth.js"))])
    report = json.loads(solve(knuth, "--json", "--timeout", "60").stdout)
    assert (report["total"], report["worst"], report["steady"]) == (5801, 5, True)
    assert (report["optimum"], report["strategies"]["knuth"]) == (5625, 5801)
    assert report["costliest"] == {
        "rows": [],
        "possible": 1296,
        "guess": "RROO",
        "best": "RROY",
        "games": 1296,
        "loss": 77,
        "proven": True,
    }


@pytest.mark.parametrize("repeats", ["--repeats", "--no-repeats"])
def test_the_example_plays_the_simple_strategy(mastermind, solve, repeats):
    board = ("--pegs", "3", "--colours", "4", repeats, "--json")
    simple = json.loads(mastermind("solve", "--strategy", "simple", *board).stdout)
    assert json.loads(solve(EXAMPLE, *board).stdout).items() >= simple.items()


def test_the_report_stands_beside_the_optimum(solve, program):
    lines = [" ".join(line.split()) for line in solve(program(), *TINY).stdout.splitlines()]
    assert "Total 45 guesses for 9 secrets: average 5.000, worst 9." in lines
    assert {"optimal, proven 21 2.333", "this program 45 5.000"} < set(lines)
    assert "That is 24 guesses more than the optimum." in lines
    assert "would save" in lines[-1]


def test_one_game(solve):
    game = json.loads(solve(EXAMPLE, *TINY, "--code", "o y", "--json").stdout)
    assert [(row["code"], row["after"]) for row in game["rows"]] == [
        ("RR", 4),
        ("OO", 2),
        ("OY", 1),
    ]


def test_a_program_that_remembers_its_secrets_is_not_steady(solve, program):
    command = program("""
        met = []
        def order(codes): return [code for code in codes if code not in met]
        won = met.append
    """)
    assert json.loads(solve(command, *TINY, "--seed", "1", "--json").stdout)["steady"] is False
    words = solve(command, *TINY, "--seed", "1").stdout
    assert "luck or memory in part" in words
    assert "than the optimum" not in words


def test_a_sample_of_a_board_too_large_for_the_solver(solve, program):
    (secret,) = shuffled_secrets(Rules(8, 10), 1, 5)
    command = program(f"input(); say('{secret}'); input(); sys.exit()")
    words = solve(command, "--pegs", "8", "--colours", "10", "--sample", "1", "--seed", "5").stdout
    assert "a sample of 1 of the 100,000,000 secrets" in words


@pytest.mark.parametrize("rules", [Rules(), Rules(repeats=False)])
def test_every_secret_comes_once_in_an_order_that_the_seed_gives(rules):
    secrets = shuffled_secrets(rules, None, 1)
    assert len(set(secrets)) == len(secrets) == rules.size
    assert rules.repeats or all(len(set(secret)) == 4 for secret in secrets)
    assert secrets == shuffled_secrets(rules, 10**9, 1) != shuffled_secrets(rules, None, 2)


@pytest.mark.parametrize(
    "written",
    [
        r'" ".join(code.lower()) + " \r\n"',
        r'"\ufeff" + ",".join(str("ROY".index(peg) + 1) for peg in code) + "\n\n"',
        r'code + "\r"',
    ],
)
def test_guesses_are_read_as_a_person_may_type_them(solve, program, written):
    command = program(f"def say(code): os.write(1, ({written}).encode())")
    assert json.loads(solve(command, *TINY, "--json").stdout)["total"] == 45


@pytest.mark.parametrize(
    ("lines", "row", "cause"),
    [
        ("sys.exit()", 1, "exited with status 0. One process must play every game"),
        ("input(); say('RR'); input(); 1 / 0", 2, "exited with status 1, so it probably crashed"),
        ("os.kill(os.getpid(), 9)", 1, "was ended by signal 9"),
        ("while True: os.write(1, b'R' * 1000)", 1, "flooded"),
        ("while True: os.write(1, b'\\n' * 1000)", 1, "flooded"),
        ("while True: os.write(1, b'RR\\n' * 1000)", 1, "after its guess it also wrote 'RR"),
        ("say('thinking \\x1b[2J')", 1, r"wrote 'thinking \x1b[2J', which is no guess"),
        ("os.write(1, b'\\xff\\xfe\\n')", 1, "which is no guess"),
        ("input(); say('RRR'); input()", 1, "3 pegs given; this board has 2"),
        ("input(); say('01'); input()", 1, "counted from 1 to 3, not from 0"),
        ("say('Welcome!'); input()", 1, "Print prompts and notes to standard error"),
        ("while input(): say('RR')", 100, "not cracked the code in 100 guesses"),
    ],
)
def test_misbehaving_ends_the_run_and_names_the_cause(solve, program, lines, row, cause):
    result = solve(program(lines), *TINY, "--code", "YO")
    assert (result.exit_code, result.stdout, "\x1b" in result.stderr) == (1, "", False)
    assert "The last lines were:\n  " in result.stderr
    assert f"secret YO, row {row}." in result.stderr
    assert cause in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("sys.stdout = open(1, 'w'); print('RR'); time.sleep(600)", "probably not flushed"),
        ("os.write(1, b'RR'); time.sleep(600)", "wrote 'RR', but no line ending within 3 s"),
        ("os.close(1); time.sleep(600)", "closed its output"),
    ],
)
def test_silence_ends_the_run_and_every_process(solve, program, tmp_path, lines, cause):
    start = f"""
        child = subprocess.Popen(["sleep", "600"], stdout=subprocess.DEVNULL)
        open({str(tmp_path / "child")!r}, "w").write(str(child.pid))
        {lines}
    """
    result = solve(program(start), *TINY, "--timeout", "3")
    assert (result.exit_code, cause in result.stderr) == (1, True)
    eventually(lambda: is_gone(tmp_path / "child"))


@pytest.mark.slow
def test_a_program_that_outstays_its_input_is_scored_and_stopped(solve, program, tmp_path):
    command = program(f"""
        open({str(tmp_path / "pid")!r}, "w").write(str(os.getpid()))
        sys.excepthook = lambda *_: time.sleep(600)
    """)
    assert json.loads(solve(command, *TINY, "--json").stdout)["total"] == 45
    assert is_gone(tmp_path / "pid")


@pytest.mark.slow
def test_killing_the_run_stops_the_program(program, tmp_path):
    command = program("print(os.getpid(), file=sys.stderr, flush=True); time.sleep(600)")
    words = [sys.executable, "-m", "mastermind_site", "solve", "--program", command]
    with subprocess.Popen([*words, "--timeout", "600"], stderr=subprocess.PIPE, text=True) as run:
        (tmp_path / "pid").write_text(run.stderr.readline())
        run.terminate()
        assert (run.wait(), run.stderr.read()) == (128 + signal.SIGTERM, "")
    assert is_gone(tmp_path / "pid")


@pytest.mark.slow
def test_the_program_gets_the_users_environment_and_its_errors_pass_through(program, tmp_path):
    (tmp_path / "beside.py").write_text("import sys; print('a note', file=sys.stderr)")
    words = ["solve", "--program", program("import beside"), *TINY]
    env = {name: value for name, value in os.environ.items() if name != "PYTHONSAFEPATH"}
    done = subprocess.run(
        [sys.executable, "-m", "mastermind_site", *words], env=env, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "a note\n")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--program", " "], "needs a command"),
        (["--program", "python 'solver.py"], "No closing quotation"),
        (["--program", "./no-such-solver"], "Cannot start './no-such-solver': No such file"),
        (["--program", "true", "--sample", "0"], "at least 1"),
        (["--program", "true", "--timeout", "nan"], "above 0"),
        (["--program", "true", "--pegs", "8", "--colours", "10"], "Try --sample"),
        (["--program", "true", "--strategy", "knuth"], "--strategy cannot go with --program"),
        (["--sample", "5"], "--sample needs --program"),
    ],
)
def test_a_bad_option_is_one_line(mastermind, words, cause):
    result = mastermind("solve", *words)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_the_command_is_run_without_a_shell(solve, program, tmp_path):
    command = program("assert sys.argv[1:] == ['$HOME', ';', '*']")
    assert solve(f"{command} $HOME ; *", *TINY).exit_code == 0
