"""Tasks and parties in a club, played through the API by the `group` fixture's members."""

import csv
import io
from datetime import timedelta

from asgiref.sync import async_to_sync

from games import models, store
from games.web.days import day_of

DAY = 24 * 60 * 60


def call(group, player, method, path, status=None, **body):
    send = getattr(group.browser(player), method.lower())
    answer = send(f"/api/v1{path}", *((body, "application/json") if method == "POST" else ()))
    assert answer.status_code == status if status else answer.status_code < 300, answer.content
    return answer.json() if answer.content else None


def set_task(group, days=2, **fields):
    due = (day_of(group.site.now) + timedelta(days)).isoformat()
    return call(group, group.leader, "POST", f"/clubs/{group.id}/tasks", due=due, **fields)


def errands(group, player):
    return call(group, player, "GET", "/me/inbox")["errands"]


def do_puzzle(group, player, task, how="answer"):
    """Solve the task's next puzzle or, with "give-up", miss it."""
    puzzle = call(group, player, "POST", f"/tasks/{task['id']}/puzzle")["puzzle"]
    body = {"code": models.Puzzle.objects.get(id=puzzle["id"]).answer} if how == "answer" else {}
    call(group, player, "POST", f"/puzzles/{puzzle['id']}/{how}", **body)
    return puzzle


def start_code(group, player, task):
    state = call(group, player, "POST", f"/challenges/{task['challenge']}/attempts")
    return store.load_one(state["id"])


def hold_party(group, guesses, **options):
    """Play a party of one round, from each player's number of guesses, and return its id."""
    party = call(group, group.leader, "POST", "/parties", club=group.id, rounds=1, **options)["id"]
    commands = f"/parties/{party}/commands"
    for player in guesses:
        call(group, player, "POST", commands, type="join")
    call(group, group.leader, "POST", commands, type="next", round=1)
    group.site.now += 5
    for player, count in guesses.items():
        game = call(group, player, "GET", f"/parties/{party}")["you"]["game"]
        group.site.solve(store.load_one(game), player, count)
    call(group, group.leader, "POST", commands, type="finish")
    return party


def progress_file(group):
    """Return the file's lines by name."""
    answer = group.browser(group.leader).get(f"{group.api}/progress.csv")

    async def read():
        return b"".join([piece async for piece in answer.streaming_content])

    lines = csv.DictReader(io.StringIO(async_to_sync(read)().decode("utf-8-sig")))
    return {line["name"]: line for line in lines}
