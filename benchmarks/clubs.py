"""How long a club's pages take with 200 members, a year of weekly parties and a full league.

    python -m benchmarks.clubs [--repeats 11]

Each week also has a task with its puzzles, and each day a daily code. The rows are written in
bulk: a match has its game and seats but no guesses, and a party or a daily code has its results
but no boards. Pages are timed as in `benchmarks.pages`. The exit status is 1 if a page's median is
over the target, or if it makes more queries than it does for a club of 12 members and 10 weeks.
"""

import argparse
import sys
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import combinations
from random import Random
from typing import Any, get_args

from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.db import transaction

from benchmarks import scratch  # noqa: F401
from benchmarks.pages import Page, browser_of, count_queries, report
from games import models
from games.access import players
from games.accounts.actions.users import sign_up
from games.clubs.actions import clubs, joining, leagues
from games.clubs.actions.league_matches import columns_of
from games.engine.leagues import Result, Side, match_options
from games.engine.puzzles import Skill
from games.models.fields import new_id
from games.records.actions.challenges import daily_code
from games.records.queries.daily import ONE_DAY, end_of
from games.runtime import clock
from games.store import options as stored_options
from games.web.days import day_of

TARGET_MS = 150
WEEK = timedelta(weeks=1)
PUZZLES_A_TASK = 5
RNG = Random(1)


def make_club(size: int, weeks: int) -> tuple[models.Club, list[models.Player]]:
    """Return a club that was made this many weeks ago, and its members. The first is its leader."""
    then = clock.now() - weeks * WEEK.total_seconds()
    members = [players.create_guest(then) for _ in range(size)]
    sign_up(members[0], f"Leader of {size}", get_user_model()(), then)
    members[0].refresh_from_db()
    club = clubs.create_club(members[0], f"Club of {size}", then).club
    for member in members[1:]:
        joining.join(club.join_code, member, then)
    return club, members


def play_league(club: models.Club, members: list[models.Player]) -> models.League:
    """Return a league that is still running, and in which every match has been played."""
    now, options = clock.now(), match_options("swap")
    at, ends = club.created_at, day_of(now) + WEEK
    league = leagues.start_league(club.id, members[0], "Full", ends, options, now)
    finished: dict[str, Any] = {
        **stored_options.columns_of(options),
        **dict.fromkeys(["created_at", "started_at", "ended_at"], at),
        **dict.fromkeys(["quick", "assisted", "offered", "has_bots"], False),
        "version": 1,
        "status": "finished",
        "end_reason": "completed",
        "invited": {},
    }
    games, seats, matches = [], [], []
    for one, other in combinations(members, 2):
        game = models.Game(id=new_id(), club=club, members_only=True, **finished)
        won = RNG.random() < 0.5
        sides = [Side(2 if wins else 1, RNG.randint(12, 20), 3) for wins in (won, not won)]
        result = Result("challenger" if won else "rival", "played", *sides)
        pair = {"challenger": one, "rival": other, **columns_of(result)}
        games.append(game)
        matches.append(models.LeagueMatch(league=league, game=game, waiting_since=at, **pair))
        for number, (player, side) in enumerate(zip((one, other), sides, strict=True)):
            seat = {
                "won": side.score == 2,
                "points": side.score,
                "host": number == 0,
                "ready": False,
            }
            seats.append(models.Seat(game=game, number=number, player=player, joined_at=at, **seat))
    models.Game.objects.bulk_create(games)
    models.Seat.objects.bulk_create(seats)
    models.LeagueMatch.objects.bulk_create(matches)
    return league


def hold_party(club: models.Club, members: list[models.Player], at: datetime) -> None:
    rules = {"pegs": 4, "colours": 6, "rows": 12, "repeats": True, "rounds": 5, "clock": 180}
    party = club.parties.create(
        id=new_id(),
        revision=1,
        host=members[0],
        by_leader=True,
        title=f"Party of {at:%d %B}",
        status="finished",
        round=5,
        codes="own",
        names="typed",
        auto=False,
        locked=False,
        awarded=True,
        created_at=at,
        ended_at=at,
        **rules,
    )
    models.Entrant.objects.bulk_create(
        models.Entrant(
            party=party,
            number=number,
            player=member,
            name=member.name,
            drawn=False,
            status="in",
            results=[],
            awards=[],
            points=RNG.randint(0, 60),
        )
        for number, member in enumerate(members[1:])
    )


def set_task(club: models.Club, members: list[models.Player], at: datetime, week: int) -> None:
    """Set a task of a few puzzles, which four members in five do."""
    due = (at + WEEK).date()
    task = club.tasks.create(
        kind="puzzles",
        count=PUZZLES_A_TASK,
        level="own",
        due=due,
        ends_at=end_of(due),
        created_at=at,
    )
    working = [member for member in members[1:] if RNG.random() < 0.8]
    models.TaskWork.objects.bulk_create(
        models.TaskWork(task=task, player=member, solved=PUZZLES_A_TASK, done_at=at)
        for member in working
    )
    puzzles = [_puzzle(at) for _ in range(PUZZLES_A_TASK)]
    ratings = {"before": 1200, "rating": 1210, "deviation": 80, "volatility": 0.06}
    models.PuzzleTry.objects.bulk_create(
        models.PuzzleTry(
            player=member,
            puzzle=puzzle,
            rated=True,
            answered=True,
            outcome="solved",
            first_time=RNG.random() < 0.75,
            dealt_at=at,
            decided_at=at,
            number=week * PUZZLES_A_TASK + number,
            **ratings,
        )
        for member in working
        for number, puzzle in enumerate(puzzles, 1)
    )


def _puzzle(at: datetime) -> models.Puzzle:
    skill = RNG.choice(get_args(Skill))
    board = {"pegs": 4, "colours": 6, "repeats": True, "rows": [], "walk_through": []}
    ratings = {"estimate": 1200, "rating": 1200, "deviation": 80}
    return models.Puzzle.objects.create(
        digest=new_id(), answer="ROGY", skill=skill, created_at=at, **board, **ratings
    )


def play_daily_codes(members: list[models.Player], weeks: int) -> None:
    """Have each member solve the daily code on three days in five, up to today."""
    for back in range(7 * weeks):
        code = daily_code(clock.now() - back * ONE_DAY.total_seconds())
        models.Attempt.objects.bulk_create(
            models.Attempt(shared=code, player=each, outcome="solved", rows_used=RNG.randint(3, 8))
            for each in members
            if RNG.random() < 0.6
        )


@transaction.atomic
def pages(size: int, weeks: int) -> list[Page]:
    club, members = make_club(size, weeks)
    league = play_league(club, members)
    for week in range(weeks):
        at = club.created_at + (week + 0.5) * WEEK
        hold_party(club, members, at)
        set_task(club, members, at, week)
    play_daily_codes(members, weeks)
    return list(_pages(club, league, members))


def _pages(
    club: models.Club, league: models.League, members: list[models.Player]
) -> Iterator[Page]:
    leader, member, home = browser_of(None), browser_of(members[1].id), f"/clubs/{club.id}"
    assert members[0].user
    leader.force_login(members[0].user)
    yield Page("rules (the peer)", "/rules", member)
    yield Page("home, for a member", "/", member)
    yield Page("club, for a member", home, member)
    yield Page("club, for a leader", home, leader)
    yield Page("league", f"/leagues/{league.id}", member)
    for name in ("members", "progress", "tasks", "parties"):
        yield Page(name, f"{home}/{name}", leader)
    yield Page("one task", f"{home}/tasks/{club.tasks.latest('due').id}", leader)


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the pages of a large club.")
    parser.add_argument("--repeats", type=int, default=11)
    repeats = parser.parse_args().repeats
    call_command("migrate", verbosity=0)
    small, large = pages(12, 10), pages(joining.MOST_MEMBERS, 52)
    print(f"{joining.MOST_MEMBERS} members in SQLite; medians of {repeats}")
    for page in (*small, *large):
        page.browser.get(page.path)
    is_fast = report(large, repeats, TARGET_MS, "page")
    growing = [
        big.name
        for little, big in zip(small, large, strict=True)
        if count_queries(big) > count_queries(little)
    ]
    print(f"Pages with more queries than in a small club: {', '.join(growing) or 'none'}")
    return 0 if is_fast and not growing else 1


if __name__ == "__main__":
    sys.exit(main())
