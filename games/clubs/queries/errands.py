"""The tasks and parties that wait in members' inboxes. They are worked out, and never stored."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from django.urls import reverse
from django.utils.translation import gettext

from games.clubs.queries.tasks import is_asked, open_tasks
from games.clubs.words.tasks import due_and_board, how_far, next_step, task_name
from games.features import Errand
from games.models import Entrant, Member, Party, TaskWork
from games.web.names import isolated


def errands_of(players: Collection[str], now: float) -> dict[str, list[Errand]]:
    """Return what waits for each of these players in all their clubs, in at most five queries."""
    places = Member.objects.filter(player__in=players, player__banned=False)
    return errands_at(list(places.select_related("club")), now)


def errands_at(
    places: Sequence[Member], now: float, *, name_club: bool = True
) -> dict[str, list[Errand]]:
    """Return what waits for these members, by player id: parties first, and then tasks."""
    found: dict[str, list[Errand]] = defaultdict(list)
    if places:
        for member, errand in (*_parties(places), *_tasks(places, now)):
            club = f"{isolated(member.club.name)} · " if name_club else ""
            found[member.player_id].append(errand | {"detail": club + errand["detail"]})
    return found


def _parties(places: Sequence[Member]) -> Iterator[tuple[Member, Errand]]:
    clubs = {each.club_id for each in places}
    unfinished = Party.objects.filter(club__in=clubs, by_leader=True, ended_at=None, locked=False)
    parties = list(unfinished.order_by("-created_at", "id"))
    # Those who have entered find the party among their unfinished games, unless they left it.
    entries = Entrant.objects.filter(party__in=parties, player__in=[p.player_id for p in places])
    entered = set(entries.values_list("party", "player"))
    for party in parties:
        errand = Errand(
            id=party.id,
            title=isolated(party.title) if party.title else gettext("Party"),
            detail=gettext("The party is open"),
            action=gettext("Join"),
            link=reverse("party", args=[party.id]) + "?play=1#join",
        )
        for member in places:
            player = member.player_id
            is_invited = member.club_id == party.club_id and player != party.host_id
            if is_invited and (party.id, player) not in entered:
                yield member, errand


def _tasks(places: Sequence[Member], now: float) -> Iterator[tuple[Member, Errand]]:
    tasks = list(open_tasks(now).filter(club__in={each.club_id for each in places}))
    begun = TaskWork.objects.filter(task__in=tasks, player__in=[p.player_id for p in places])
    works = {(work.task_id, work.player_id): work for work in begun}
    for task in tasks:
        title, due, link = task_name(task), due_and_board(task), reverse("do_task", args=[task.id])
        for member in places:
            work = works.get((task.id, member.player_id))
            if member.club_id != task.club_id or not is_asked(member, task):
                continue
            if work and work.done_at:
                continue
            detail = f"{due} · {how_far(task, work)}" if work and work.solved else due
            yield (
                member,
                Errand(id=task.id, title=title, detail=detail, action=next_step(work), link=link),
            )
