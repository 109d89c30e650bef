"""The review's sentences, for someone who has never heard of expected values."""

from games.engine import State, score
from games.engine.shapes import BoardView
from games.views.reviewing.figures import Figures, Line, in_guesses

UNSOLVED = {
    "failed": "Out of rows",
    "timed_out": "Out of time",
    "resigned": "Resigned",
    "cancelled": "The game ended",
}


def verdict(state: State) -> tuple[str, str]:
    """The page's heading: a player's name, if it starts with one, and the rest."""
    mode, winners = state["mode"], state["winners"] or []
    if state["status"] == "aborted":
        return "", "This game was called off"
    if mode == "solo":
        if not winners:
            return "", "The code held"
        rows = count(len(state["rounds"][0]["boards"][0]["rows"]), "row")
        return _name(state, 0), f"broke the code in {rows}"
    if not winners:
        return "", "Nobody broke the code"
    if len(winners) > 1:
        everyone = len(winners) == len(state["seats"])
        return "", f"The {mode} is a draw" if everyone else f"{len(winners)} players share the win"
    wins = "win" if winners[0] == state["you"] else "wins"
    return _name(state, winners[0]), f"{wins} the {mode}{_margin(state)}"


def _name(state: State, seat: int) -> str:
    return "You" if seat == state["you"] else state["seats"][seat]["name"]


def _margin(state: State) -> str:
    if state["end_reason"] != "completed":
        return " by resignation" if state["end_reason"] == "resigned" else " by default"
    if len(state["seats"]) > 2 or state["options"]["rounds"] == 1:
        return ""
    fewer, more = sorted(seat["points"] for seat in state["seats"])
    return f", {more}\u2060–\u2060{fewer}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def ending(board: BoardView, figures: Figures, started_at: float | None) -> str:
    """How a board finished."""
    if board["status"] == "solved":
        if not board["times"] or started_at is None:
            return "Solved"
        minutes, seconds = divmod(round(board["times"][-1] - started_at), 60)
        hours, minutes = divmod(minutes, 60)
        return (
            f"Solved in {hours} h {minutes} min" if hours else f"Solved in {minutes}:{seconds:02}"
        )
    how = UNSOLVED[board["status"]]
    if not figures.lines:
        return f"{how} before the first guess"
    return f"{how}, with {count(figures.lines[-1].row['after'], 'code')} still possible"


def lesson(figures: Figures, line: Line) -> str:
    """Why a row was costly, and what it cost."""
    row = line.row
    ruled_out = f"Row {row['ruled_out_by']} had ruled this guess out"
    if row["before"] == 1:
        return f"Only one code still fitted the keys. {ruled_out}, so it cost a whole row."
    left = f"{row['before']:,} codes were {'left' if line.number > 1 else 'possible'}"
    if row["parts"] == 1:
        why = f"{left}, and all of them give this guess the same keys, so it taught nothing new."
    elif row["best_parts"] > row["parts"]:
        why = (
            f"{left}. The keys to this guess could sort them into {row['parts']} groups; "
            f"a best guess sorts them into {row['best_parts']}, which leaves less to search."
        )
    elif row["ruled_out_by"] and _fits(row["best"], figures.lines[: line.number - 1]):
        why = f"{left}. {ruled_out}, while a best guess might have been the code itself."
    else:
        why = f"{left}. The keys to a best guess sort them into groups that are quicker to solve."
    return f"{why} {_cost(line)}"


def _fits(code: str, earlier: list[Line]) -> bool:
    rows = (line.row for line in earlier)
    return all(score(code, row["code"]) == (row["exact"], row["misplaced"]) for row in rows)


def _cost(line: Line) -> str:
    if line.loss >= 100:
        plainly = "a whole row wasted"
    elif line.loss > 66:
        plainly = "most of a row"
    else:
        plainly = f"about one extra row in every {round(100 / max(line.loss, 1))} games"
    roughly = "" if line.row["proven"] else "roughly "
    return f"That cost {roughly}{in_guesses(line.loss)} guesses on average: {plainly}."
