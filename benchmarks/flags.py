"""How often the flags catch a cheat, and how often they mark an honest player.

    python -m benchmarks.flags

Each kind of player plays a pool of Classic games through the engine, and the solver reviews them.
A bot's games are independent of each other, so careers are then drawn from that pool at random.
"""

from argparse import ArgumentParser
from itertools import islice
from random import Random
from statistics import median

from benchmarks import scratch  # noqa: F401
from games import solver
from games.engine import Rules, suspicion
from games.engine.state import Round, Row
from games.engine.suspicion import Measure
from games.management.demo import suspects
from games.management.demo.acting import Method
from games.solver.strategies import Strategy
from games.workers.tasks import history_in, work_out

CAREER = 200
HUMAN_PACE = (8, 30)
COPYING_PACE = (5, 15)
# Pools are played at this pace, and each career's times are scaled from it.
POOL_PACE = 10


def medium_bot(rules: Rules, _: Round, rows: tuple[Row, ...], rng: Random) -> str:
    return solver.bot_guess(rules, history_in(rows), "medium", rng.randbytes(16))


def following(strategy: str) -> Method:
    tree = Strategy(Rules(), strategy).tree(lambda _: None)

    def guess(rules: Rules, _: Round, rows: tuple[Row, ...], rng: Random) -> str:
        branch = tree
        for row in rows:
            branch = branch["next"][f"{row.exact},{row.misplaced}"]
        return branch["guess"]

    return guess


def pool_of(method: Method, size: int, rng: Random) -> list[Measure]:
    games = islice(suspects.career(method, POOL_PACE, 0, rng), size)
    measured = (suspicion.measure(game, work_out(game)) for game in games)
    return [board for by_player in measured for boards in by_player.values() for board in boards]


def first_flag(pool: list[Measure], pace: float, rng: Random) -> int | None:
    """Return how many games it takes to raise a flag, checking after each as the site does."""
    boards: list[Measure] = []
    for count, board in enumerate(rng.choices(pool, k=CAREER), 1):
        boards.append({**board, "thinking": [t * pace / POOL_PACE for t in board["thinking"]]})
        recent = boards[-suspicion.RECENT_BOARDS :]
        form = suspicion.recent_form(recent)
        if suspicion.luckiest_run(recent).suspect or (form and form.suspect):
            return count
    return None


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000, help="in the honest player's pool")
    parser.add_argument("--careers", type=int, default=2000, help="of the honest player")
    options, rng = parser.parse_args(), Random(1)
    honest, cheat = (options.games, options.careers), (options.games // 15, options.careers // 10)
    players = [
        ("The medium bot", medium_bot, HUMAN_PACE, honest),
        ("Knows the code, plays it on row 2", suspects.knowing(1), HUMAN_PACE, cheat),
        ("Knows the code, plays it on row 3", suspects.knowing(2), HUMAN_PACE, cheat),
        ("Knows the code, plays it on row 4", suspects.knowing(3), HUMAN_PACE, cheat),
        ("Copies the optimal strategy", suspects.copying, COPYING_PACE, cheat),
        ("Copies Knuth's strategy", following("knuth"), COPYING_PACE, cheat),
    ]
    print(
        "| Player | Games in the pool | Loss a board | Careers flagged | Median games until then |"
    )
    print("| --- | --- | --- | --- | --- |")
    for name, method, paces, (games, careers) in players:
        pool = pool_of(method, games, rng)
        flags = [first_flag(pool, rng.uniform(*paces), rng) for _ in range(careers)]
        caught = [count for count in flags if count]
        loss = sum(board["loss"] for board in pool) / len(pool)
        when = f"{median(caught):.0f}" if caught else "–"
        cells = [name, f"{games:,}", f"{loss:.2f}", f"{len(caught):,} of {careers:,}", when]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
