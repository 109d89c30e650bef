"""Getting a player their next puzzle: from the stock, from a worker, or from their own games.

These functions may block on a solver process, so call them only on a request's or job's thread.
"""

from functools import partial
from secrets import randbits

from games import models, store
from games.engine.coaching import given_rows
from games.engine.codes import LARGEST_SOLVABLE
from games.engine.puzzles import HARDEST, Puzzle, recoloured
from games.engine.refusals import NotFound, Unavailable
from games.puzzles import actions, tasks
from games.puzzles.queries import puzzles as queries
from games.runtime import clock
from games.runtime.randomness import RNG
from games.workers import pools
from games.workers.asking import ask
from games.workers.pools import review_pool
from games.workers.tasks import history_in

# A stored puzzle within this many points of the target rating is used instead of making one.
NEAR_ENOUGH = 200
SECONDS_TO_MAKE = 0.025
# From this rating up, making a puzzle takes too long, so a stored one is recoloured.
SLOW_TO_MAKE = 1200
SEARCHED_AT_ONCE = 30


def next_rated(player: str, level: float | None = None) -> models.Puzzle:
    """Deal a puzzle that is rated near `level`, or else one at the player's own level."""
    # Small boards have few puzzles, so the target rises for a player who has seen them all.
    for wider in range(0, HARDEST, NEAR_ENOUGH):
        if puzzle := actions.deal(player, NEAR_ENOUGH + wider, clock.now(), level=level):
            return puzzle
        rating = min((level or queries.aim_for(player, clock.now())) + wider, HARDEST)
        made = actions.keep(_make_now(rating, player), clock.now())
        if puzzle := actions.deal(player, 0, clock.now(), made, level):
            return puzzle
    raise Unavailable("No puzzle could be made just now. Try again.")


def _make_now(rating: float, player: str) -> Puzzle:
    """Make or recolour a puzzle during a request, for a player who has seen every stored one."""
    if rating >= SLOW_TO_MAKE and (old := queries.any_near(rating, NEAR_ENOUGH)):
        return recoloured(Puzzle(old.rules, old.history, old.answer, old.steps), RNG)
    make = partial(tasks.make_puzzle, rating, randbits(64), SECONDS_TO_MAKE)
    return ask(make, pools.puzzles, player)


def next_mistake(player: str) -> models.Puzzle:
    while search_games(player) and not queries.mistakes_due(player, clock.now()).exists():
        pass
    if puzzle := actions.deal_mistake(player, clock.now()):
        return explained(puzzle)
    if queries.mistakes_left(player).exists():
        raise NotFound("No more mistakes for today. Those that you missed come back in a day.")
    raise NotFound("No mistakes are waiting. They come from games in which only one code was left.")


def explained(puzzle: models.Puzzle) -> models.Puzzle:
    """Return the puzzle with its walk-through. A mistake's is worked out on first use."""
    if not puzzle.walk_through:
        task = partial(tasks.explain, puzzle.rules, puzzle.history, puzzle.answer)
        actions.keep_walk_through(puzzle, ask(task, review_pool(puzzle.rules)))
    return puzzle


def search_games(player: str) -> bool:
    """Search a batch of the player's games for mistakes. Return False if no game was left."""
    seats = list(queries.unsearched(player, clock.now())[:SEARCHED_AT_ONCE])
    games = store.load(seat.game_id for seat in seats)
    found: list[tuple[str, Puzzle]] = []
    for seat in seats:
        game = games.get(seat.game_id)
        if game is None or (rules := game.options.rules).size > LARGEST_SOLVABLE:
            continue
        for board in (played.board_of(seat.number) for played in game.rounds):
            if board and board.secret and len(board.rows) > 1:
                history, given = history_in(board.rows), given_rows(game)
                task = partial(tasks.first_mistake, rules, history, board.secret, given)
                if mistake := ask(task, review_pool(rules), player):
                    found.append((game.id, mistake))
    if seats:
        actions.keep_mistakes(player, [seat.id for seat in seats], found, clock.now())
    return bool(seats)
