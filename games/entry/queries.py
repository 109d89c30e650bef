"""Who has access to a private site, and the changes of access that a restore must not undo."""

from django.db import connection
from django.db.models import Q

from games.models import EntryLink, Player
from games.runtime.clock import as_seconds


def count_from_before() -> int:
    """Return how many people are in because they came while the site was public."""
    people = Player.objects.filter(bot="", erased=False, merged_into=None)
    return people.filter(admission="from_before").count()


def _can_be_private() -> bool:
    """Return false for data from an earlier release, which has nothing here to carry forward."""
    return EntryLink._meta.db_table in connection.introspection.table_names()


def put_out_times() -> dict[str, float]:
    if not _can_be_private():
        return {}
    rows = Player.objects.filter(admission="put_out").values_list("id", "put_out_at")
    return {player: as_seconds(at) for player, at in rows if at}


def no_longer_bringing() -> list[str]:
    """Return the players whose rights staff have changed, and who may not bring people in."""
    if not _can_be_private():
        return []
    changed = Player.objects.filter(staff_actions__act="rights", brings_people_in=False)
    return list(changed.values_list("id", flat=True).distinct())


def worn_links() -> dict[str, tuple[int, bool, str | None]]:
    """Return the uses spent, the revocation and the party of each link, by its digest."""
    if not _can_be_private():
        return {}
    links = EntryLink.objects.filter(Q(used__gt=0) | Q(revoked=True))
    rows = links.values_list("digest", "used", "revoked", "party")
    return {digest: (used, revoked, party) for digest, used, revoked, party in rows}
