"""The games that an open case rests on. They cannot be deleted until it is closed."""

from django.db.models import Q

from games import models
from games.features import Spared


def _evidence(now: float) -> Q:
    flags = models.Flag.objects.filter(status="open").values_list("evidence", flat=True)
    flagged = {board["game"] for evidence in flags for board in evidence.get("boards", ())}
    return Q(reports__status="open") | Q(id__in=flagged)


EVIDENCE = Spared(_evidence, "It is evidence in an open report or flag. Close that first.")
