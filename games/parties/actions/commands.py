"""Hosting a party and playing it. A change locks the party, and only the games that it alters."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace

from django.db import IntegrityError, OperationalError, transaction

from games import models
from games.access.names import name_in_party
from games.engine import Person, parties
from games.engine.downtime import give_back_to_party, is_party_owed
from games.engine.names import NameWords, clean_name
from games.engine.parties import Party, PartyCommand, PartyOptions, play
from games.engine.parties.commands import DrawName, JoinParty, PlayAgain
from games.engine.parties.entering import check_not_removed
from games.engine.parties.names import draw_pin
from games.engine.parties.points import Judged, give_awards
from games.engine.parties.state import LONGEST_TITLE, Step
from games.engine.refusals import BadRequest, Forbidden, GameOver, NotFound, Unavailable
from games.jobs import actions as jobs
from games.live.attendance import RENEW_EVERY
from games.models.fields import is_id, new_id
from games.parties import store
from games.play.actions.locking import lock_games
from games.runtime.clock import as_datetime
from games.runtime.language import name_words
from games.runtime.randomness import RNG
from games.runtime.transactions import atomic, retried
from games.store import clubs, downtime, locks
from games.store.announcing import Update, touch, updates

PIN_TRIES = 20


@atomic
def create(
    host: Person, options: PartyOptions, now: float, club: str | None = None, title: str = ""
) -> Party:
    """Start a party. A leader may open one for their `club`, and only its members can enter it.

    A party hosted by a member with a card is also members-only, but is left out of club results.
    """
    card_club = locks.lock_actor(host.id).card_club_id
    if club is not None:
        check_may_host_for(club, host.id)
    elif title:
        raise BadRequest("Only a club’s party has a title.")
    title = clean_name(title, LONGEST_TITLE) if title.strip() else ""

    def add(pin: str) -> Party:
        party = parties.new_party(new_id(), host.id, options, pin, now)
        return _add(replace(party, club=club or card_club, by_leader=bool(club), title=title))

    return _with_free_pin(add)


def check_may_host_for(club: str, player: str | None) -> None:
    if player is None or not (is_id(club) and clubs.is_member(player, club)):
        raise NotFound("There is no such club.")
    if not clubs.leads(player, club):
        raise Forbidden("Only a leader of the club can do that.")


def _with_free_pin(make: Callable[[str], Party]) -> Party:
    for _ in range(PIN_TRIES):
        with suppress(IntegrityError), transaction.atomic():
            return make(draw_pin(RNG))
    raise Unavailable("No PIN is free just now. Try again.")


def _add(party: Party) -> Party:
    party = replace(party, downtime=downtime.catch_up(party.created_at))
    store.save(None, party)
    _announce(party)
    return party


def perform(
    party_id: str,
    person: Person,
    command: PartyCommand,
    now: float,
    earlier_guests: Collection[str] = (),
) -> Party:
    """Carry out one command, and return the party once it is stored.

    `earlier_guests` are this browser's past guests. If the host removed one, joining is refused.
    """
    downtime.catch_up(now)
    changed = _perform(party_id, person, command, _words_for(command), earlier_guests, now)
    note_request(changed, person.id, now)
    return changed


def _words_for(command: PartyCommand) -> NameWords:
    """Return the words for a generated name, in the language of the player who gets it."""
    if not (isinstance(command, DrawName) and is_id(command.player)):
        return name_words()
    renamed = models.Player.objects.filter(id=command.player)
    return name_words(renamed.values_list("language", flat=True).first() or "")


@atomic
def _perform(
    party_id: str,
    asking: Person,
    command: PartyCommand,
    words: NameWords,
    earlier_guests: Collection[str],
    now: float,
) -> Party:
    held = locks.lock_players([asking.id])
    person = locks.refreshed(asking, held)
    if isinstance(command, JoinParty) and command.name is not None:
        command = JoinParty(name_in_party(held[person.id], command.name))
    if isinstance(command, PlayAgain):
        return _with_free_pin(lambda pin: _play_again(party_id, person, pin, now))

    def rule(party: Party) -> Step:
        _check_may_open(party, person.id)
        if isinstance(command, JoinParty) and not party.entrant(person.id):
            if person.card_club and not party.club:
                raise Forbidden("With a club card you can join only your club’s parties.")
            check_not_removed(party, earlier_guests)
        # In a club's party, everybody plays under the name that the club knows them by.
        asked = JoinParty(None) if party.club and isinstance(command, JoinParty) else command
        return parties.apply(party, person, asked, now, RNG, new_id, words)

    return change(party_id, rule, now)


def _play_again(party_id: str, person: Person, pin: str, now: float) -> Party:
    old = store.lock(party_id)
    _check_may_open(old, person.id)
    if old.club and old.by_leader:
        check_may_host_for(old.club, person.id)
    party, following = parties.play_again(old, person, new_id(), pin, now)
    if following:
        _add(_without_outsiders(following))
        store.save(old, party)
        _announce(party)
    return party


def _check_may_open(party: Party, player: str | None) -> None:
    if not clubs.may_see(player, party.club):
        raise NotFound("There is no such party.")


def _without_outsiders(party: Party) -> Party:
    """Return a new party without any entrants who have left its club since the last one."""
    if party.club is None:
        return party
    members = clubs.members_among([entrant.player for entrant in party.entrants], party.club)
    return replace(party, entrants=tuple(e for e in party.entrants if e.player in members))


def read(party_id: str, player: str | None, now: float) -> Party:
    """Return the party, unless the player may not know that it exists."""
    party = store.load_one(party_id)
    _check_may_open(party, player)
    note_request(party, player, now)
    return up_to_date(party, now)


def up_to_date(party: Party, now: float) -> Party:
    """Return the party, after carrying out any overdue deadline."""
    is_behind = play.is_due(party, now) or is_party_owed(party, downtime.total())
    return settle(party.id, now) if is_behind else party


def settle(party_id: str, now: float, seen: Mapping[str, float] | None = None) -> Party:
    return change(party_id, lambda party: parties.settle(party, now, RNG, new_id, seen), now)


def call_off(party_id: str, now: float) -> None:
    def rule(party: Party) -> Step:
        if party.status == "finished":
            raise GameOver("This party is over.")
        return play.call_off(party, now, RNG)

    change(party_id, rule, now)


def store_awards(party_id: str, reviews: Mapping[str, Judged], now: float) -> None:
    change(party_id, lambda party: Step(give_awards(party, reviews)), now)


@retried
def change(party_id: str, rule: Callable[[Party], Step], now: float) -> Party:
    """Lock a party, apply `rule` and store the result. An exception stores nothing."""
    total_downtime = downtime.catch_up(now)
    with transaction.atomic():
        old = store.lock(party_id)
        if is_party_owed(old, total_downtime):
            old = _give_back(old, total_downtime, now)
        party, games = rule(old)
        if party is old:
            return old
        if games:
            party = _change_with_games(old, Step(party, games), rule, now)
        store.save(old, party)
        _touch_renamed(old, party)
        if party.status == "finished" and old.status != "finished":
            jobs.add("party_awards", party.id, now)
        _announce(party)
        return party


def _give_back(old: Party, total_downtime: float, now: float) -> Party:
    # A game that is locked elsewhere is skipped. Its clock is extended when it is next locked.
    with lock_games(old.games, now, wait=False) as locked:
        games = {**old.games, **{game.id: game for game in locked}}
    party = replace(give_back_to_party(old, total_downtime), games=games)
    store.save(old, party)
    _announce(party)
    return party


def _change_with_games(old: Party, tried: Step, rule: Callable[[Party], Step], now: float) -> Party:
    alters = any(game.id in old.games for game in tried.games)
    with lock_games(old.games if alters else (), now) as locked:
        # A guess may have been stored since the games were read, so the rule runs again.
        step = rule(replace(old, games={game.id: game for game in locked})) if alters else tried
        for game in step.games:
            locked.put(game)
    return step.party


def _touch_renamed(old: Party, new: Party) -> None:
    """Bump the versions of renamed entrants' games, so that open pages show the new name."""
    pairs = zip(old.entrants, new.entrants, strict=False)
    if renamed := [entrant.player for was, entrant in pairs if entrant.name != was.name]:
        touch(models.Seat.objects.filter(player__in=renamed, game__party=new.id).values("game"))


def _announce(party: Party) -> None:
    updates.send([Update("party", party.id, party.version, party)])


def note_request(party: Party, player: str | None, now: float) -> None:
    """Record that an entrant is present. This is needed only in a round, when absence is timed."""
    if player and party.phase == "breaking" and party.entrant(player):
        entrant = models.Entrant.objects.filter(party=party.id, player=player)
        # Reading first saves most requests a write, and a full disk must not fail a read.
        with suppress(OperationalError):
            if not entrant.filter(last_seen__gt=as_datetime(now - RENEW_EVERY)).exists():
                note_seen(party.id, player, now)


def note_seen(party_id: str, player: str, at: float) -> None:
    entrants = models.Entrant.objects.filter(party=party_id, player=player)
    entrants.update(last_seen=as_datetime(at))
