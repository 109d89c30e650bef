"""Dealing a task's puzzles. This may block on a solver process, so use a request's thread."""

from games.clubs.actions.tasks import LEVEL_RATINGS, check_wants_puzzle, hand_out
from games.clubs.queries.tasks import work_of
from games.models import Player, Puzzle, Task, TaskWork
from games.puzzles.analysis import next_rated
from games.runtime import clock


def next_task_puzzle(task: Task, player: Player) -> tuple[Puzzle, TaskWork]:
    """Return the member's puzzle for this task. It stays until it is solved or given up."""
    work = work_of(task, player.id)
    check_wants_puzzle(task, work, clock.now())
    if work.puzzle and player.puzzle_tries.filter(puzzle=work.puzzle, outcome="").exists():
        return work.puzzle, work
    puzzle = next_rated(player.id, LEVEL_RATINGS.get(task.level))
    return puzzle, hand_out(task, player, puzzle, clock.now())
