"""The acts by which staff download or erase a player, and the preview of an erasure."""

from collections.abc import Iterator
from itertools import chain

from django.db.models import Model
from django.http import HttpRequest, HttpResponseBase

from games import downloads as files
from games import features, models
from games.access.identity import player_id_of
from games.accounts.queries import names_of
from games.accounts.views.downloads import format_of
from games.moderation.actions import erasing
from games.runtime import clock
from games.staff.pages import Act, Preview, counted
from games.staff.rights import MAY_ERASE
from games.web.spreadsheets import separator_for


def is_someone(player: models.Player) -> bool:
    return not (player.bot or player.gone)


def _files(request: HttpRequest, player: models.Player) -> HttpResponseBase:
    now, staff, separator = clock.now(), player_id_of(request), separator_for(request, None)

    def read(feature: features.Feature, name: str) -> files.Records:
        if for_staff := feature.staff_downloads.get(name):
            return for_staff(player, staff, now)
        return feature.downloads[name](player, now)

    contents = (
        (name, files.encode(read(feature, name), format_of(name), separator))
        for feature in features.installed()
        for name in {**feature.downloads, **feature.staff_downloads}
    )
    return files.download_zip(contents, f"player-{player.id}", now)


def _preview(player: models.Player) -> Preview:
    is_open = {"status": "open"}
    # Unicode isolates stop a right-to-left name from changing the order of the list.
    goes = ["Names: " + ", ".join(f"“\u2068{name}\u2069”" for name in names_of(player))]
    if player.user:
        goes.append(f"Their account and password{', and their email' * bool(player.user.email)}")
    goes += counted(
        {
            "Ratings": player.ratings.count(),
            "Puzzles tried": player.puzzle_tries.count(),
            "Calls as a spectator": player.calls.count(),
            "API tokens": player.tokens.count(),
            "Notes in reports that they made": player.reports_made.exclude(note="").count(),
            "Unfinished games, which they resign": player.seats.filter(game__ended_at=None).count(),
            "Open reports, which are dismissed": player.reports.filter(**is_open).count(),
            "Open flags, which are dismissed": player.flags.filter(**is_open).count(),
        }
    )
    stays = counted(
        {
            "Games, as “Former player”": player.seats.count(),
            "Places in parties, as “Former player”": player.entries.count(),
            "Challenges that they set": player.challenges.count(),
        }
    )
    return Preview(goes, stays, _written_about(player), erasing.obstacle(player))


def _written_about(player: models.Player) -> list[tuple[Model, str]]:
    """Return others' notes and reasons that are about the player, or that name them."""
    mentions = erasing.mentions_of(player)
    reports = models.Report.objects.exclude(note="").exclude(reporter=player).order_by("id")
    entries = models.StaffAction.objects.exclude(reason="").order_by("id")
    texts: Iterator[tuple[models.Report | models.StaffAction, str]] = chain(
        ((report, report.note) for report in reports.iterator()),
        ((entry, entry.reason) for entry in entries.iterator()),
    )
    return [
        (row, text) for row, text in texts if row.player_id == player.id or mentions.search(text)
    ]


ERASING_ACTS = {
    "download": Act(
        "Download their data",
        "You get a zip of the files that the player can download, with their names and email. "
        "Codes that you may not see yet are left out.",
        "",
        is_someone,
        erasing.note_download,
        permission=MAY_ERASE,
        respond=_files,
    ),
    "erase": Act(
        "Erase",
        "The player is signed out everywhere, and all that identifies them is removed. This cannot "
        "be undone, even by restoring a backup. Their names are taken out of your reason, but a "
        "nickname or another spelling would stay.",
        "The player is erased.",
        is_someone,
        erasing.erase,
        permission=MAY_ERASE,
        preview=_preview,
    ),
}
