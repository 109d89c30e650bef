"""Whether mail is getting through."""

from django.db.models import QuerySet

from games import models

RESET_MAIL = "reset_mail"


def held_up() -> QuerySet[models.Job]:
    """Mail that has failed, unless for its address alone: anybody can type a wrong one."""
    failed = models.Job.objects.filter(kind=RESET_MAIL).exclude(error="")
    return failed.exclude(error__startswith="AddressRefused")


def mail_is_failing() -> bool:
    return held_up().exists()
