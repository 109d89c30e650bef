"""The ways a party changes. Each returns the same party if nothing changed."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from games.engine.codes import parse_code
from games.engine.names import ENGLISH, NameWords
from games.engine.parties import commands as c
from games.engine.parties import entering, rounds
from games.engine.parties.rounds import NewId
from games.engine.parties.state import Entrant, Party, PartyOptions, Step
from games.engine.refusals import BadRequest, Forbidden, GameOver, TooEarly, WrongPhase
from games.engine.state import Departure, Person
from games.engine.timers import IDLE_TIME


def new_party(party_id: str, host: str, options: PartyOptions, pin: str, now: float) -> Party:
    return Party(party_id, host, options, now, pin, expires_at=now + IDLE_TIME)


def is_due(party: Party, now: float, seen: Mapping[str, float] | None = None) -> bool:
    """Return whether `settle` would change the party. `seen` is when each player was last seen."""
    wakes_at = party.deadline or party.expires_at
    if wakes_at is not None and wakes_at <= now:
        return True
    return party.phase == "breaking" and not rounds.awaited(party, seen, now)


def settle(
    party: Party, now: float, rng: Random, new_id: NewId, seen: Mapping[str, float] | None = None
) -> Step:
    """Act on every deadline that has passed, and end a round that waits for nobody."""
    step = Step(party)
    while is_due(step.party, now, seen):
        step = _then(step, _fire(step.party, now, rng, new_id), now)
    return step


def _fire(party: Party, now: float, rng: Random, new_id: NewId) -> Step:
    if party.phase == "countdown":
        return rounds.start_breaking(party, now, rng)
    if party.phase == "breaking":
        return rounds.end_round(party, now, rng)
    if party.deadline is None:
        return Step(rounds.finished(party, now))
    if not party.present:
        return Step(replace(party, deadline=None))
    return rounds.begin_round(party, None, now, rng, new_id)


def apply(
    party: Party,
    person: Person,
    command: c.JoinParty | c.LeaveParty | c.HostCommand,
    now: float,
    rng: Random,
    new_id: NewId,
    words: NameWords = ENGLISH,
) -> Step:
    """Carry out a command or raise a Refusal. Any name that it draws is made from `words`."""
    step = settle(party, now, rng, new_id)
    party = step.party
    match command:
        case c.JoinParty():
            change = entering.join(party, person, command.name, now, rng, new_id, words)
        case c.LeaveParty():
            change = Step(entering.leave(party, person.id))
        case _:
            _check_host(party, person)
            change = _as_host(party, command, now, rng, new_id, words)
    return _then(step, change, now)


def _as_host(
    party: Party, command: c.HostCommand, now: float, rng: Random, new_id: NewId, words: NameWords
) -> Step:
    match command:
        case c.NextRound():
            return _next_round(party, command, now, rng, new_id)
        case c.EndRound():
            if not 1 <= command.round <= party.round:
                raise WrongPhase("Round %(round)s has not begun.", round=command.round)
            running = command.round == party.round and party.in_round
            return rounds.end_round(party, now, rng) if running else Step(party)
        case c.RemoveEntrant():
            return entering.remove(party, command.player, "resigned", now, rng)
        case c.Readmit():
            return entering.readmit(party, command.player, now, rng, new_id)
        case c.DrawName():
            return Step(entering.rename(party, command.player, rng, words))
        case c.Lock():
            same = party.locked == command.locked
            return Step(party if same else replace(party, locked=command.locked))
        case c.Finish():
            return _finish(party, now, rng)


def _next_round(party: Party, command: c.NextRound, now: float, rng: Random, new_id: NewId) -> Step:
    if 1 <= command.round <= party.round:
        return Step(party)
    if party.status == "finished":
        raise GameOver("This party is over.")
    if party.in_round or command.round != party.round + 1:
        raise WrongPhase("Round %(round)s is not about to begin.", round=command.round)
    if command.code is not None and party.options.codes != "shared":
        raise BadRequest("Everyone gets their own code in this party, so you cannot hide one.")
    if command.code is not None and any(each.player == party.host for each in party.present):
        raise Forbidden("You are playing, so you cannot hide the code.")
    code = None if command.code is None else parse_code(command.code, party.options.rules)
    if not party.present:
        raise TooEarly("Nobody has joined yet.")
    return rounds.begin_round(party, code, now, rng, new_id)


def _finish(party: Party, now: float, rng: Random) -> Step:
    if party.status == "finished":
        return Step(party)
    party, games = rounds.end_round(party, now, rng) if party.in_round else Step(party)
    return Step(rounds.finished(party, now), games)


def call_off(party: Party, now: float, rng: Random) -> Step:
    """Finish a party because staff ask for it, or because its host cannot come back."""
    return _then(Step(party), _finish(party, now, rng), now)


def expel(party: Party, player: str, cause: Departure, now: float, rng: Random) -> Step:
    """Take a player who cannot come back out of a party that has not finished."""
    if party.status == "finished":
        return Step(party)
    if player == party.host:
        return call_off(party, now, rng)
    return _then(Step(party), entering.remove(party, player, cause, now, rng), now)


def draw_name(party: Party, player: str, now: float, rng: Random, words: NameWords) -> Step:
    """Replace an entrant's name with a drawn one, because staff ask for it."""
    return _then(Step(party), Step(entering.rename(party, player, rng, words)), now)


def play_again(
    party: Party, person: Person, party_id: str, pin: str, now: float
) -> tuple[Party, Party | None]:
    """Return the updated party and its new successor. The second is None if it already had one."""
    _check_host(party, person)
    if party.status != "finished":
        raise WrongPhase("You can play again once the party is over.")
    if party.next_party:
        return party, None
    entrants = tuple(
        Entrant(entrant.person, entrant.name, entrant.drawn, entrant.status, typed=entrant.typed)
        for entrant in party.entrants
        if entrant.person.active
    )
    following = new_party(party_id, party.host, party.options, pin, now)
    following = replace(
        following, entrants=entrants, club=party.club, by_leader=party.by_leader, title=party.title
    )
    return replace(party, next_party=party_id, revision=party.revision + 1), following


def _check_host(party: Party, person: Person) -> None:
    if person.id != party.host:
        raise Forbidden("Only the host can do that.")


def _then(step: Step, change: Step, now: float) -> Step:
    if change.party is step.party:
        return step
    expires_at = None if change.party.status == "finished" else now + IDLE_TIME
    party = replace(change.party, revision=change.party.revision + 1, expires_at=expires_at)
    games = {game.id: game for game in (*step.games, *change.games)}
    return Step(party, tuple(games.values()))
