"""The parts of a view that say what is at stake and what decided the game. All may see them."""

from games.engine.endings import decided_by, deciding_guess, margin
from games.engine.memo import Memo
from games.engine.shapes import Decision, GuessPlace, Need
from games.engine.stakes import targets
from games.engine.state import Game


def decision(game: Game) -> Decision | None:
    by = decided_by(game)
    if by is None:
        return None
    found = deciding_guess(game, by)
    guess = found and GuessPlace(round=found[0], seat=found[1], row=found[2])
    return {"figures": margin(game, by), "guess": guess}


def needs(game: Game, memo: Memo, score: object) -> list[Need]:
    """Return each open board's best reachable goal. Goals are cached until `score` changes."""
    if not game.options.tiebreak or game.status != "playing":
        return []
    used = {b.seat: len(b.rows) for b in game.rounds[-1].boards if b.status == "open"}
    found: list[Need] = []
    for seat, goals in memo.get("targets", (score, [*used]), targets, game, [*used]).items():
        if goal := next((goal for goal, last in goals.items() if last > used[seat]), None):
            found.append({"seat": seat, "goal": goal, "within": goals[goal]})
    return found
