"""Recognising the phone that a host has connected. `actions/host_phone.py` says how they do it."""

from datetime import timedelta

from games import models
from games.engine.parties import Party
from games.runtime.clock import as_datetime

# A phone also works for the parties that its host opens this soon afterwards, as with "Play again".
LASTS = timedelta(days=1)


def is_host_phone(party: Party, number: str) -> bool:
    since = as_datetime(party.created_at) - LASTS
    connected = models.Party.objects.filter(host=party.host, host_phone=number)
    return connected.filter(created_at__gt=since).exists()
