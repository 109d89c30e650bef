"""Loading, locking and saving parties. A cache means that only changed games are read again."""

import threading
from collections.abc import Collection, Iterable
from dataclasses import asdict, replace
from datetime import datetime
from functools import partial
from itertools import zip_longest
from typing import Any

from cachetools import LRUCache
from django.db import transaction
from django.db.models import F, Q, QuerySet

from games import models
from games.engine import Game, Rules
from games.engine.parties.points import points_for
from games.engine.parties.state import Entrant, Party, PartyOptions, Result
from games.engine.refusals import NotFound
from games.models.fields import is_id
from games.runtime.clock import as_datetime, as_seconds
from games.runtime.transactions import atomic
from games.store import loading
from games.store.announcing import UNKNOWN_VERSION, Update, updates

# This caches committed parties. Each load checks the revision and the games' versions.
_known: LRUCache[str, Party] = LRUCache(maxsize=64)
_lock = threading.Lock()


@atomic
def touch_parties(which: Q) -> None:
    """Bump these parties' revisions so that open pages reload. Call it before locking any game."""
    ids = models.Party.objects.filter(which).values("id")
    parties = models.Party.objects.filter(id__in=ids)
    locked = list(parties.select_for_update(no_key=True).order_by("id").values_list("id"))
    parties.update(revision=F("revision") + 1)
    # A party's version includes its games' versions, which are not read here, so none is sent.
    updates.send([Update("party", party_id, UNKNOWN_VERSION) for (party_id,) in locked])


def versions(ids: Collection[str]) -> dict[str, int]:
    found = {}
    for party_id, revision in _parties(ids).values_list("id", "revision"):
        found[party_id] = revision + sum(_game_versions(party_id).values())
    return found


def load(ids: Iterable[str]) -> dict[str, Party]:
    """Return the parties that exist, by id, each read at one consistent revision."""
    return {party_id: party for party_id in ids if (party := _load(party_id))}


def load_one(party_id: str) -> Party:
    if party := _load(party_id):
        return party
    raise NotFound("There is no such party.")


def lock(party_id: str) -> Party:
    """Lock the party for this transaction and return it. Call it before locking its games."""
    list(_parties([party_id]).select_for_update(no_key=True).values_list("id"))
    return load_one(party_id)


def _parties(ids: Iterable[str]) -> QuerySet[models.Party]:
    return models.Party.objects.filter(id__in=[party_id for party_id in ids if is_id(party_id)])


def _revision(party_id: str) -> int | None:
    return _parties([party_id]).values_list("revision", flat=True).first()


def _game_versions(party_id: str) -> dict[str, int]:
    in_play = models.Game.objects.filter(party=party_id, party_over=False)
    return dict(in_play.values_list("id", "version"))


def _load(party_id: str) -> Party | None:
    revision = _revision(party_id)
    while revision is not None:
        with _lock:
            known = _known.get(party_id)
        party = known if known and known.revision == revision else _read(party_id)
        if party is known and not party.in_round:
            return party
        games = _games(party_id, known) if party.in_round else {}
        # A party that changed between the queries may be half old and half new.
        if (revision := _revision(party_id)) == party.revision:
            party = replace(party, games=games)
            remember(party)
            return party
    return None


def _games(party_id: str, known: Party | None) -> dict[str, Game]:
    stored, had = _game_versions(party_id), known.games if known else {}
    same = {key: game for key, game in had.items() if stored.get(key) == game.version}
    changed = stored.keys() - same.keys()
    return same | loading.load(changed) if changed else same


def remember(party: Party) -> None:
    # The cache waits for the commit, since a rolled-back revision number may be used again.
    transaction.on_commit(partial(_keep, party))


def _keep(party: Party) -> None:
    with _lock:
        _known[party.id] = party


def _read(party_id: str) -> Party:
    row = models.Party.objects.get(id=party_id)
    kinds: Any = row
    rules = Rules(row.pegs, row.colours, row.rows, row.repeats)
    entrants = row.entrants.select_related("player").defer("last_seen").order_by("number")
    return Party(
        id=row.id,
        host=row.host_id,
        options=PartyOptions(rules, row.rounds, row.clock, kinds.codes, kinds.names, row.auto),
        created_at=as_seconds(row.created_at),
        pin=row.pin,
        revision=row.revision,
        status=kinds.status,
        locked=row.locked,
        entrants=tuple(map(_entrant_in, entrants)),
        round=row.round,
        phase=kinds.phase or None,
        started_at=as_seconds(row.started_at),
        deadline=as_seconds(row.deadline),
        secret=row.secret or None,
        expires_at=as_seconds(row.expires_at),
        ended_at=as_seconds(row.ended_at),
        awarded=row.awarded,
        downtime=row.downtime,
        next_party=row.next_party_id,
        club=row.club_id,
        by_leader=row.by_leader,
        title=row.title,
    )


def _entrant_in(row: Any) -> Entrant:
    results = tuple(Result(*result) for result in row.results)
    person, game = row.player.person_as(program=row.program), row.game or None
    return Entrant(person, row.name, row.drawn, row.status, game, results, row.awards, row.typed)


def save(old: Party | None, new: Party) -> None:
    """Store a party, but not its games. Call it in the transaction that locked the party."""
    if old is None:
        options = asdict(new.options)
        rules = options.pop("rules")
        models.Party.objects.create(id=new.id, host_id=new.host, **rules, **options, **_party(new))
    elif changed := _changed(_party(old), _party(new)):
        models.Party.objects.filter(id=new.id).update(**changed)
    _save_entrants(old.entrants if old else (), new)
    remember(new)


def _save_entrants(before: tuple[Entrant, ...], party: Party) -> None:
    rows, columns = [], set[str]()
    for number, (was, entrant) in enumerate(zip_longest(before, party.entrants)):
        if entrant != was:
            values = _entrant(party, entrant)
            rows.append(models.Entrant(party_id=party.id, number=number, **values))
            columns.update(_changed(_entrant(party, was), values) if was else ())
    if columns:
        stored = models.Entrant.objects.filter(party=party.id, number__in=[r.number for r in rows])
        ids = dict(stored.values_list("number", "id"))
        # An upsert is used because `bulk_update` builds a slow CASE expression for every value.
        known = [row for row in rows if row.number in ids]
        for row in known:
            row.id = ids[row.number]
        models.Entrant.objects.bulk_create(
            known, update_conflicts=True, unique_fields=["id"], update_fields=sorted(columns)
        )
    models.Entrant.objects.bulk_create(row for row in rows if row.number >= len(before))


def _changed(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in new.items() if value != old[name]}


def _moment(seconds: float | None) -> datetime | None:
    return None if seconds is None else as_datetime(seconds)


def _party(party: Party) -> dict[str, Any]:
    return {
        "revision": party.revision,
        "pin": party.pin,
        "status": party.status,
        "locked": party.locked,
        "round": party.round,
        "phase": party.phase or "",
        "secret": party.secret or "",
        "started_at": _moment(party.started_at),
        "deadline": _moment(party.deadline),
        "created_at": _moment(party.created_at),
        "expires_at": _moment(party.expires_at),
        "ended_at": _moment(party.ended_at),
        "awarded": party.awarded,
        "downtime": party.downtime,
        "next_party_id": party.next_party,
        "club_id": party.club,
        "by_leader": party.by_leader,
        "title": party.title,
    }


def _entrant(party: Party, entrant: Entrant) -> dict[str, Any]:
    return {
        "player_id": entrant.player,
        "name": entrant.name,
        "typed": entrant.typed,
        "drawn": entrant.drawn,
        "program": entrant.person.program,
        "status": entrant.status,
        "game": entrant.game or "",
        "results": [list(result) for result in entrant.results],
        "awards": entrant.awards,
        "points": sum(points_for(party, result) for result in entrant.results),
    }
