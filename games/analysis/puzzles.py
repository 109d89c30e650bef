"""Getting a player their next puzzle: from the stock, from a worker, or from their own games.

These may wait for a worker, so they are for a request's or a job's own thread.
"""

from functools import partial
from secrets import randbits

from games import models, store
from games.actions import puzzles as actions
from games.actions.changes import RNG
from games.analysis import puzzle_tasks, workers
from games.analysis.advice import ask
from games.analysis.reviews import pool_for
from games.analysis.tasks import history_in
from games.engine.coaching import given_rows
from games.engine.codes import LARGEST_SOLVABLE
from games.engine.puzzles import EASIEST, HARDEST, Puzzle, recoloured
from games.engine.refusals import NotFound, Unavailable
from games.queries import mistakes
from games.queries import puzzles as queries
from games.runtime import clock, database

# A puzzle this far from the aim is better than a wait.
NEAR_ENOUGH = 200
SECONDS_TO_MAKE = 0.025
# From this rating, a new puzzle takes longer to find than anyone should wait.
SLOW_TO_MAKE = 1200
DRAWS_A_JOB = 80
SEARCHED_AT_ONCE = 30


def next_rated(player: str) -> models.Puzzle:
    # The smallest boards have few puzzles. For one who has seen them all, the aim goes up.
    for wider in range(0, HARDEST, NEAR_ENOUGH):
        if puzzle := actions.deal(player, NEAR_ENOUGH + wider, clock.now()):
            return puzzle
        rating = min(queries.aim_for(player, clock.now()) + wider, HARDEST)
        made = actions.keep(_in_a_hurry(rating), clock.now())
        if puzzle := actions.deal(player, 0, clock.now(), made):
            return puzzle
    raise Unavailable("No puzzle could be made just now. Try again.")


def _in_a_hurry(rating: float) -> Puzzle:
    """For a player who has outrun the stock."""
    if rating >= SLOW_TO_MAKE and (old := queries.any_near(rating, NEAR_ENOUGH)):
        return recoloured(Puzzle(old.rules, old.history, old.answer, old.steps), RNG)
    make = partial(puzzle_tasks.make_puzzle, rating, randbits(64), SECONDS_TO_MAKE)
    return ask(make, workers.puzzles)


def stock_up(job: models.Job) -> None:
    """Make unseen puzzles around a player's aim, a draw at a time so that reviews can cut in."""
    # The player may outrun this job, and should not then wait for a worker to start.
    workers.puzzles.run(partial(puzzle_tasks.try_puzzle, EASIEST, 0))
    lacking: dict[int, int] = {}
    for draw in range(DRAWS_A_JOB):
        if draw % 10 == 0 or not lacking:
            lacking = queries.short_bands(job.subject, queries.aim_for(job.subject, clock.now()))
        if not lacking:
            return
        band = max(lacking, key=lacking.__getitem__) if draw % 2 else next(iter(lacking))
        database.release()
        made = workers.large_reviews.run(partial(puzzle_tasks.try_puzzle, band, randbits(64)))
        if made and (band := queries.band_of(made.estimate)) in lacking:
            actions.keep(made, clock.now())
            lacking[band] -= 1
            lacking = {band: count for band, count in lacking.items() if count}


def next_mistake(player: str) -> models.Puzzle:
    while search_games(player) and not queries.mistakes_due(player, clock.now()).exists():
        pass
    if puzzle := actions.deal_mistake(player, clock.now()):
        return explained(puzzle)
    if queries.mistakes_left(player).exists():
        raise NotFound("No more mistakes for today. Those that you missed come back in a day.")
    raise NotFound("No mistakes are waiting. They come from games in which only one code was left.")


def explained(puzzle: models.Puzzle) -> models.Puzzle:
    """A mistake gets its walk-through only when it is needed."""
    if not puzzle.walk_through:
        task = partial(puzzle_tasks.explain, puzzle.rules, puzzle.history, puzzle.answer)
        actions.keep_walk_through(puzzle, ask(task, pool_for(puzzle.rules)))
    return puzzle


def search_games(player: str) -> bool:
    """Look for mistakes in the latest games not yet searched. False if there were none."""
    seats = list(mistakes.unsearched(player, clock.now())[:SEARCHED_AT_ONCE])
    games = store.load(seat.game_id for seat in seats)
    found: list[tuple[str, Puzzle]] = []
    for seat in seats:
        game = games.get(seat.game_id)
        if game is None or (rules := game.options.rules).size > LARGEST_SOLVABLE:
            continue
        for board in (played.board_of(seat.number) for played in game.rounds):
            if board and board.secret and len(board.rows) > 1:
                history, given = history_in(board.rows), given_rows(game)
                task = partial(puzzle_tasks.first_mistake, rules, history, board.secret, given)
                if mistake := ask(task, pool_for(rules)):
                    found.append((game.id, mistake))
    if seats:
        actions.keep_mistakes(player, [seat.id for seat in seats], found, clock.now())
    return bool(seats)
