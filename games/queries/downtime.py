"""How long the site has been down in all, and which clocks are running."""

from django.db.models import QuerySet

from games import models


def stored_total() -> float:
    return models.Pulse.objects.values_list("downtime", flat=True).first() or 0.0


def games_on_the_clock() -> QuerySet[models.Game]:
    return models.Game.objects.filter(clock_runs=True, damage=None)


def clock_is_running() -> bool:
    parties = models.Party.objects.filter(expires_at__isnull=False, deadline__isnull=False)
    return games_on_the_clock().exists() or parties.exists()
