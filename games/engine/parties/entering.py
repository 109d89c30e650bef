"""Joining and leaving a party, and naming its entrants."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from games.engine.names import NameWords
from games.engine.parties.names import distinct_name, drawn_name
from games.engine.parties.rounds import AUTO_PAUSE, NewId, new_board
from games.engine.parties.state import MOST_ENTRANTS, Entrant, Party, Step
from games.engine.play import remove as remove_from_game
from games.engine.refusals import Forbidden, GameFull, GameOver
from games.engine.state import Departure, Person


def join(
    party: Party,
    person: Person,
    name: str | None,
    now: float,
    rng: Random,
    new_id: NewId,
    words: NameWords,
) -> Step:
    entrant = party.entrant(person.id)
    if entrant and entrant.status == "in":
        return Step(party)
    check_not_removed(party, [person.id])
    _check_door(party, person, entrant, locked=party.locked)
    entrant = replace(entrant or Entrant(person, ""), person=person)
    if party.options.names == "drawn":
        entrant = with_drawn_name(party, entrant, rng, words)
    elif name and not entrant.drawn:
        entrant = replace(entrant, typed=name)
    return _admit(party, entrant, now, rng, new_id)


def readmit(party: Party, player: str, now: float, rng: Random, new_id: NewId) -> Step:
    """Let a removed entrant back in, even to a locked party. Their closed board stays closed."""
    entrant = party.entrant(player)
    if entrant is None or entrant.status != "removed":
        return Step(party)
    if not entrant.may_be_readmitted:
        raise Forbidden("This player can no longer play on this site.")
    _check_door(party, entrant.person, entrant, locked=False)
    return _admit(party, entrant, now, rng, new_id)


def _admit(party: Party, entrant: Entrant, now: float, rng: Random, new_id: NewId) -> Step:
    entrant = replace(entrant, status="in")
    if not entrant.drawn:
        wanted = entrant.typed or entrant.person.name
        entrant = replace(entrant, name=distinct_name(wanted, _other_names(party, entrant)))
    if party.phase == "over" and party.options.auto and party.deadline is None:
        # Automatic rounds stopped when the last entrant left, so they are restarted here.
        party = replace(party, deadline=now + AUTO_PAUSE)
    if not party.in_round or entrant.game:
        return Step(party.with_entrant(entrant))
    game = new_board(party, entrant, now, rng, new_id())
    return Step(party.with_entrant(replace(entrant, game=game.id)).with_game(game), (game,))


def has_removed(party: Party, players: Collection[str]) -> bool:
    return any(each.status == "removed" and each.player in players for each in party.entrants)


def check_not_removed(party: Party, players: Collection[str]) -> None:
    if has_removed(party, players):
        raise Forbidden("You were removed from this party.")


def _check_door(party: Party, person: Person, earlier: Entrant | None, *, locked: bool) -> None:
    if party.status == "finished":
        raise GameOver("This party is over.")
    may_know_code = party.in_round and party.secret is not None and not (earlier and earlier.game)
    if person.id == party.host and (may_know_code or not party.options.auto):
        raise Forbidden("You are the host, so you have no board.")
    if locked:
        raise Forbidden("The host has locked this party.")
    if len(party.present) >= MOST_ENTRANTS:
        raise GameFull("This party is full: it has %(most)s players.", most=MOST_ENTRANTS)


def leave(party: Party, player: str) -> Party:
    entrant = party.entrant(player)
    if entrant is None or entrant.status != "in" or party.status == "finished":
        return party
    return party.with_entrant(replace(entrant, status="left"))


def remove(party: Party, player: str, cause: Departure, now: float, rng: Random) -> Step:
    entrant = party.entrant(player)
    if entrant is None or entrant.status == "removed":
        return Step(party)
    party = party.with_entrant(replace(entrant, status="removed"))
    game = party.game_of(entrant)
    if game is None or game.ended:
        return Step(party)
    game = remove_from_game(game, player, cause, now, rng)
    return Step(party.with_game(game), (game,))


def rename(party: Party, player: str, rng: Random, words: NameWords) -> Party:
    entrant = party.entrant(player)
    if entrant is None or entrant.drawn:
        return party
    return party.with_entrant(with_drawn_name(party, entrant, rng, words))


def with_drawn_name(party: Party, entrant: Entrant, rng: Random, words: NameWords) -> Entrant:
    if entrant.drawn:
        return entrant
    name = drawn_name(_other_names(party, entrant), rng, words)
    return replace(entrant, name=name, drawn=True)


def _other_names(party: Party, entrant: Entrant) -> list[str]:
    """Return others' names. Those who left still hold theirs if it is drawn or they have played."""
    return [
        other.name
        for other in party.entrants
        if other.player != entrant.player and (other.status == "in" or other.drawn or other.results)
    ]
