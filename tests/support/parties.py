"""Playing a party: on the engine, by script or at random, and through a running server."""

from contextlib import suppress
from functools import cache
from itertools import count
from random import Random

from games import engine as e
from games.engine import parties
from games.engine.parties import commands as c
from games.engine.timers import IDLE_TIME
from tests.support.games import wrong_code
from tests.support.tables import PEOPLE, START, refusal_of

HOST = e.Person("host", "Host")


class Evening:
    """One party with all its games, and a clock that the test moves."""

    def __init__(self, *people, seed=0, rules=e.PRESETS["classic"], **options):
        self.now, self.rng, self.games = START, Random(seed), {}
        self.new_id = (f"g{number}" for number in count()).__next__
        chosen = parties.PartyOptions(rules, **options)
        self.party = parties.new_party("p", HOST.id, chosen, "123456", START)
        for person in people:
            self.do(person, c.JoinParty())

    def _take(self, step):
        self.party = step.party
        self.games |= {game.id: game for game in step.games}

    def _keep(self, game):
        self.games[game.id] = game
        if game.id in self.party.games:
            self.party = self.party.with_game(game)

    def do(self, person, command):
        self._take(parties.apply(self.party, person, command, self.now, self.rng, self.new_id))

    def refusal(self, person, command):
        return refusal_of(self.do, person, command)

    def wait(self, seconds=0, seen=None):
        self.now += seconds
        for game in list(self.party.games.values()):
            self._keep(e.settle(game, self.now, self.rng))
        self._take(parties.settle(self.party, self.now, self.rng, self.new_id, seen))

    def start(self, code=None):
        self.do(HOST, c.NextRound(self.party.round + 1, code))
        self.wait(3)
        return self

    def game(self, person):
        return self.games[self.view(person)["you"]["game"]]

    def play(self, person, command):
        self._keep(e.apply(self.game(person), person, command, self.now, self.rng))

    def guess(self, person, code):
        row = len(self.game(person).rounds[0].boards[0].rows) + 1
        self.play(person, e.Guess(1, row, code))

    def solve(self, person, in_rows=1):
        secret = self.game(person).rounds[0].secret
        for code in [wrong_code(secret)] * (in_rows - 1) + [secret]:
            self.guess(person, code)

    def view(self, person=None):
        return parties.view(self.party, person and person.id, self.now)

    def standings(self):
        return [(s["name"], s["points"], s["place"]) for s in self.view(HOST)["standings"]]


def random_evening(seed):
    rng = Random(seed)
    return Evening(
        seed=seed,
        rules=e.Rules(2, 3, rng.randint(1, 4)),
        rounds=rng.randint(1, 4),
        clock=rng.choice([10, 30, 600]),
        codes=("own", "shared")[seed % 2],
        names=rng.choice(["typed", "drawn"]),
        auto=rng.random() < 0.3,
    )


def random_command(party, rng):
    """Someone and what they try: often sensible, often not."""
    person, number = rng.choice(PEOPLE), party.round + rng.choice([0, 0, 0, 1, -1])
    by = rng.choice([HOST] * 9 + [person])
    weighted = {
        (person, c.JoinParty()): 12,
        (person, c.LeaveParty()): 1.5,
        (by, c.NextRound(number + 1, rng.choice([None, None, "RO"]))): 8,
        (by, c.EndRound(number)): 1.5,
        (by, c.RemoveEntrant(person.id)): 0.5,
        (by, c.Readmit(person.id)): 0.5,
        (by, c.DrawName(person.id)): 1,
        (by, c.Lock(rng.random() < 0.3)): 1,
        (by, c.Finish()): 0.2,
    }
    return rng.choices(list(weighted), list(weighted.values()))[0]


def random_course(evening, steps=90):
    """Play at random, yielding after each change."""
    rng = evening.rng
    for _ in range(steps):
        before, dice = evening.party, rng.random()
        playing = [each.person for each in before.present if each.game]
        with suppress(e.Refusal):
            if dice < 0.25:
                seen = {person.id: evening.now - rng.choice([0, 90]) for person in PEOPLE}
                evening.wait(rng.choices([1.125, 4, 25, IDLE_TIME], [20, 30, 5, 0.3])[0], seen)
            elif dice < 0.7 and playing:
                person, code = rng.choice(playing), e.draw_code(before.options.rules, rng)
                evening.play(person, e.Resign()) if dice < 0.27 else evening.guess(person, code)
            else:
                evening.do(*random_command(before, rng))
        if evening.party is not before:
            yield evening


@cache
def every_moment():
    """Each (party, all its games so far, time) of some random parties."""
    courses = (random_course(random_evening(seed)) for seed in range(80))
    return [(each.party, dict(each.games), each.now) for course in courses for each in course]


def every_party_board():
    """Each (game, time) of those parties, once."""
    found = {id(game): (game, now) for _, games, now in every_moment() for game in games.values()}
    return list(found.values())


def party_socket(client, party_id):
    return client.connect(f"/ws/parties/{party_id}")


def told(socket, where=lambda party: True):
    """The next state from a party's socket that passes `where`."""
    return socket.next("party", lambda frame: where(frame["party"]))["party"]


def order(client, party_id, type, **fields):
    return client.ok("POST", f"/parties/{party_id}/commands", json={"type": type, **fields})


def solve(client, game_id, in_rows):
    secret = client.server.secret(game_id)
    for row, code in enumerate([wrong_code(secret)] * (in_rows - 1) + [secret], 1):
        client.send(game_id, "guess", round=1, row=row, code=code)
