"""The database models."""

from games.models.club import Club, Member
from games.models.club_tasks import Task, TaskWork
from games.models.entry import EntryLink
from games.models.game import Board, Game, Guess, Round, Seat
from games.models.inbox import InboxItem, PushKey, PushSubscription, UnansweredOffer
from games.models.job import BotClaim, Damage, Job
from games.models.league import League, LeagueEntrant, LeagueMatch
from games.models.moderation import Flag, Notice, Report, Sample, StaffAction
from games.models.party import Entrant, Party
from games.models.player import DeviceLink, PastName, Player, Token
from games.models.puzzles import MistakeSearch, Puzzle, PuzzleTry
from games.models.rating import Rating, RatingChange
from games.models.review import Assessment, Review
from games.models.server import Attendance, Heartbeat, SignOut, Site, Tombstone
from games.models.shared import Attempt, SharedCode
from games.models.watching import Call

__all__ = [
    "Assessment",
    "Attempt",
    "Attendance",
    "Board",
    "BotClaim",
    "Call",
    "Club",
    "Damage",
    "DeviceLink",
    "Entrant",
    "EntryLink",
    "Flag",
    "Game",
    "Guess",
    "Heartbeat",
    "InboxItem",
    "Job",
    "League",
    "LeagueEntrant",
    "LeagueMatch",
    "Member",
    "MistakeSearch",
    "Notice",
    "Party",
    "PastName",
    "Player",
    "PushKey",
    "PushSubscription",
    "Puzzle",
    "PuzzleTry",
    "Rating",
    "RatingChange",
    "Report",
    "Review",
    "Round",
    "Sample",
    "Seat",
    "SharedCode",
    "SignOut",
    "Site",
    "StaffAction",
    "Task",
    "TaskWork",
    "Token",
    "Tombstone",
    "UnansweredOffer",
]
