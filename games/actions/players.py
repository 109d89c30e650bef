"""Making guests, naming players and issuing their tokens."""

import secrets

from django.db import transaction
from django.db.models import F

from games import models, store
from games.actions.tables import RNG, announce
from games.clock import as_datetime
from games.engine.names import clean_name, generate_name
from games.queries.credentials import digest_of


def create_guest(now: float, name: str | None = None) -> models.Player:
    name = generate_name(RNG) if name is None else clean_name(name)
    return models.Player.objects.create(name=name, created_at=as_datetime(now))


def issue_token(player: models.Player, now: float, label: str = "") -> str:
    """A new token. This is the only time that it can be read."""
    token = f"mm_{secrets.token_urlsafe(32)}"
    player.tokens.create(digest=digest_of(token), label=label, created_at=as_datetime(now))
    return token


@transaction.atomic
def rename(player: models.Player, text: str, now: float) -> None:
    name = clean_name(text)
    if name == player.name:
        return
    player.past_names.create(name=player.name, until=as_datetime(now))
    player.name = name
    player.save(update_fields=["name"])
    refresh_games(player)


def refresh_games(player: models.Player) -> None:
    """After a change to a player, give their unfinished games a new version and show it."""
    seats = player.seats.filter(game__status__in=("waiting", "playing"))
    ids = list(seats.values_list("game", flat=True))
    models.Game.objects.filter(id__in=ids).update(version=F("version") + 1)
    announce(list(store.lock(ids).values()))
