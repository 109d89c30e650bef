import json

import pytest

from games.engine.codes import Rules
from games.engine.refusals import Refusal
from games.terminal.assist import parse_row


def test_json(mastermind):
    opening = json.loads(mastermind("assist", "--json").output)
    assert opening == {"possible": 1296, "best": "RROY", "proven": True}
    assert json.loads(mastermind("assist", "RROY=1,0", "--json").output)["possible"] == 182


def test_few_codes_are_listed(mastermind):
    output = mastermind("assist", "ROYG=2,2").output
    assert "6 codes are possible: ROGY RYOG RGYO ORYG YORG GOYR." in output
    assert "(proven)" in output


def test_rows_may_come_through_a_pipe(mastermind):
    done = mastermind("assist", typed="rroy 1 0\r\n")
    assert (done.exit_code, "182 codes are possible" in done.output) == (0, True)


def test_a_winning_row_ends_the_advice(mastermind):
    assert mastermind("assist", "ROYG=4,0").output.endswith("Solved: the code is ROYG.\n")


@pytest.mark.parametrize(
    "text",
    [
        "RROY=1,0",
        "rroy 1 0",
        " r r o y = 1, 0 \r",
        "1123 1 0",
        "1,1,2,3,1,0",
        "rroy:1/0",
        "red red orange yellow 1 exact, 0 misplaced",
        "RROY  1 Exact, 0 Misplaced.",
        "ＲＲＯＹ＝１，０",
        "1,0",
        "1 0",
    ],
)
def test_a_row_as_people_type_it(text):
    assert parse_row(text, Rules(), suggested="RROY") == ("RROY", (1, 0))


@pytest.mark.parametrize(
    "text",
    ["", "RROY", "1,0", "RROY=1", "RROY=10,0", "RROY=-1,0", "RROY=1,-1", "RROY=1 -1", "RROY=3,2"],
)
def test_an_unclear_row_is_refused(text):
    with pytest.raises(Refusal):
        parse_row(text, Rules())


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["RROY=1,0", "RRO=1,0"], "Row 2: 3 pegs given; this board has 4.\n"),
        (["RROY=1,0"] * 13, "13 rows given; this board has 12. See --rows.\n"),
        (["1" * 100_000], "Row 1: That is too long for a row: the limit is 200 characters.\n"),
    ],
    ids=["short", "many", "long"],
)
def test_a_refusal_is_one_line(mastermind, rows, message):
    result = mastermind("assist", *rows)
    assert (result.exit_code, result.stderr) == (2, message)


def test_when_no_code_fits_the_suspect_rows_are_named(mastermind):
    result = mastermind("assist", "RRRR=1,0", "GGGG=0,0", "RRRR=2,0", "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout) == {"possible": 0, "best": None, "suspects": [1, 3]}
    assert "row 1 or row 3" in result.stderr


def test_two_mistakes_are_not_blamed_on_one_row(mastermind):
    result = mastermind("assist", "RRRR=3,1", "GGGG=3,1")
    assert (result.exit_code, "more than one row" in result.stderr) == (1, True)


def test_at_a_terminal_it_asks_row_by_row(terminal):
    session = terminal("assist")
    for typed, reply in [
        ("1,0", "182 codes are possible"),
        ("nonsense", "is not a row"),
        ("undo", "1,296 codes are possible"),
        ("royg 2 2", "6 codes are possible"),
        ("rogy 4 0", "Solved: the code is ROGY"),
    ]:
        session.read_to("Row ")
        session.type(typed + "\n")
        session.read_to(reply)
    assert session.process.wait() == 0
