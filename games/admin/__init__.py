"""The staff's site, at /admin/."""

from django.contrib.auth.models import Group, User

from games import models
from games.admin.accounts import AccountAdmin, GroupAdmin
from games.admin.cases import FlagAdmin, ReportAdmin
from games.admin.front import StaffSite
from games.admin.games import GameAdmin
from games.admin.jobs import JobAdmin
from games.admin.log import LogAdmin
from games.admin.parties import PartyAdmin
from games.admin.players import PlayerAdmin

site = StaffSite()
# Rounds, guesses, shared codes and reviews hold secrets, so they must never be registered.
site.register(models.Game, GameAdmin)
site.register(models.Party, PartyAdmin)
site.register(models.Player, PlayerAdmin)
site.register(models.Report, ReportAdmin)
site.register(models.Flag, FlagAdmin)
site.register(models.StaffAction, LogAdmin)
site.register(models.Job, JobAdmin)
site.register(User, AccountAdmin)
site.register(Group, GroupAdmin)
