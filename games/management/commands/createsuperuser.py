from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.contrib.auth.models import User

from games.runtime import clock
from games.staff.orders import COMMAND_LINE, log_rights


class Command(createsuperuser.Command):
    """Django's createsuperuser, extended to write an entry in the staff log."""

    def handle(self, *args: Any, **options: Any) -> None:
        superusers = User.objects.filter(is_superuser=True)
        before = list(superusers.values_list("pk", flat=True))
        super().handle(*args, **options)
        for user in superusers.exclude(pk__in=before):
            detail = f"Account {user.username}: added, with superuser status."
            log_rights(COMMAND_LINE, detail, user, clock.now())
