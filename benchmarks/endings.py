"""Count draws and dead rounds in slow matches between players who always guess a possible code.

python -m benchmarks.endings [GAMES]
"""

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import product
from random import Random

from games import engine as e
from games.engine.endings import decided_by
from games.engine.judging import awaits_judging, boards_to_judge
from games.engine.options import Mode
from games.engine.play import take_losses
from games.engine.points import round_points
from games.engine.state import Row
from games.solver.codebook import Codebook
from games.solver.narrowing import narrow
from games.workers import tasks

PLAYERS = e.Person("ada", "Ada"), e.Person("bo", "Bo")
BOOK = Codebook(e.Rules())


def possible_code(rows: Sequence[Row], rng: Random) -> str:
    """Return a random Classic code that fits these rows."""
    codes = BOOK.everything
    for row in rows:
        codes = narrow(BOOK, codes, row.code, e.Feedback(row.exact, row.misplaced))
    return BOOK.text(codes[rng.randrange(len(codes))])


def play(mode: Mode, tiebreak: bool, rng: Random) -> e.Game:
    options = e.choose_options(mode, pace="slow", tiebreak=tiebreak)
    game = e.apply(e.new_game("g", options, PLAYERS[0], 0, rng), PLAYERS[1], e.Join(), 0, rng)
    while not game.ended:
        number, current = len(game.rounds), game.rounds[-1]
        if awaits_judging(game):
            losses = {
                seat: [loss for board in boards for loss in tasks.losses(options.rules, board)]
                for seat, boards in boards_to_judge(game).items()
            }
            game = take_losses(game, number, losses, 0, rng)
            continue
        seat = game.must_act[0]
        move: e.SetCode | e.Guess = e.SetCode(number, possible_code((), rng))
        if current.phase == "breaking" and (board := current.board_of(seat)):
            move = e.Guess(number, len(board.rows) + 1, possible_code(board.rows, rng))
        game = e.apply(game, PLAYERS[seat], move, 0, rng)
    return game


def has_dead_round(game: e.Game) -> bool:
    """Return whether a round began with a lead greater than all the points left to win."""
    most = game.options.rules.rows + 1 if game.options.mode == "duel" else 1
    lead = 0
    for done, played in enumerate(game.rounds):
        if abs(lead) > most * (game.options.rounds - done):
            return True
        points = round_points(game, played)
        lead += points.get(0, 0) - points.get(1, 0)
    return False


def tally(mode: Mode, games: int, *, tiebreak: bool = True) -> Counter[str]:
    rng, counts = Random(1), Counter[str]()
    for _ in range(games):
        game = play(mode, tiebreak, rng)
        counts[decided_by(game) or "drawn"] += 1
        counts["dead"] += has_dead_round(game)
    return counts


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    modes: list[Mode] = ["duel", "swap"]
    for mode, tiebreak in product(modes, (False, True)):
        counts = tally(mode, games, tiebreak=tiebreak)
        shares = (
            f"{n} {counts[n] / games:.1%}" for n in ("points", "rows", "loss", "drawn", "dead")
        )
        print(f"{games} {mode}s, tiebreak {tiebreak}: {', '.join(shares)}", flush=True)


if __name__ == "__main__":
    main()
