"""The tasks that a club's leaders set, and how far each member has come with them."""

from typing import Literal

from django.db import models

from games.models.club import Club
from games.models.fields import ID_LENGTH, choices_of, new_id
from games.models.player import Player
from games.models.puzzles import Puzzle
from games.models.shared import SharedCode

TaskKind = Literal["puzzles", "code"]
TaskLevel = Literal["own", "easy", "medium", "hard"]


class Task(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    club = models.ForeignKey(Club, models.CASCADE, related_name="tasks")
    kind = models.CharField(max_length=10, choices=choices_of(TaskKind))
    count = models.PositiveSmallIntegerField(help_text="Puzzles to solve, or 1 for a code.")
    level = models.CharField(max_length=10, blank=True, choices=choices_of(TaskLevel))
    code = models.OneToOneField(SharedCode, models.SET_NULL, null=True, related_name="task")
    due = models.DateField()
    ends_at = models.DateTimeField(help_text="When the due date has ended everywhere.")
    created_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Task {self.id}"


class TaskWork(models.Model):
    """One player's work on a task. It holds its own result, so that it outlives a purged game."""

    task = models.ForeignKey(Task, models.CASCADE, related_name="work", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="task_work")
    solved = models.PositiveSmallIntegerField(default=0, help_text="Puzzles or codes solved.")
    guesses = models.PositiveSmallIntegerField(null=True, help_text="Those that broke the code.")
    done_at = models.DateTimeField(null=True)
    # This is the puzzle that was last dealt for the task. It counts once it is solved.
    puzzle = models.ForeignKey(Puzzle, models.SET_NULL, null=True, related_name="+")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["task", "player"], name="one_work_a_task")]

    def __str__(self) -> str:
        return f"Work of {self.player_id} on {self.task_id}"
