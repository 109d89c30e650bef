"""Reports that were stored without a name get the one that the reporter saw."""

from importlib import import_module

from django.apps import apps

from games import models
from games.moderation.actions import cases
from games.runtime.clock import as_datetime

name_reports = import_module("games.migrations.0013_first_release_data").name_reports


def test_each_report_gets_the_name_of_its_time_unless_the_player_is_erased(club):
    ada, renamed, same, erased = (club.guest(name) for name in ("Ada", "Third", "Cy", "Di"))
    for player in (renamed, same, erased):
        cases.report(club.table("duel", ada, player).id, ada.id, player.id, "name", "", club.now)
    for name, later in [("Earlier", -600), ("Rude", 5), ("Second", 9)]:
        renamed.past_names.create(name=name, until=as_datetime(club.now + later))
    models.Player.objects.filter(id=erased.id).update(erased=True)
    models.Report.objects.update(name="")

    name_reports(apps, None)

    assert [report.name for report in models.Report.objects.order_by("id")] == ["Rude", "Cy", ""]
