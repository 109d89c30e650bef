"""Many duels at once, played by clients that reconnect and resend as the docs tell them to."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle, islice, product

from websockets.exceptions import WebSocketException

from tests.support.clients import Client, eventually
from tests.support.games import rows_of

SECRET = "WWWW"
CODES = ["".join(pegs) for pegs in islice(product("ROYG", repeat=4), 11)]
# Breakers pause here until the test lets them go on.
HALF_TIME = 8
TIMEOUT = 120


def through(server, client):
    """The same player, on another process."""
    return Client(server, client.token, client.id and {"id": client.id, "name": client.name})


def without_now(state):
    return {**state, "now": None}


class Follower:
    """Keeps a socket on a game, and moves to the next process whenever it is lost."""

    def __init__(self, crowd, servers, client, game):
        self.crowd, self.client, self.game = crowd, client, game
        self.state = None
        self._servers = cycle(servers)

    def run(self):
        while not self.crowd.over.is_set():
            client = through(next(self._servers), self.client)
            with suppress(WebSocketException, OSError), client.socket(self.game) as self.socket:
                self.state = None
                while not self.crowd.over.is_set():
                    self.step()
            time.sleep(0.2)

    def step(self):
        with suppress(TimeoutError):
            self.read("state", timeout=0.3)

    def read(self, types, timeout=TIMEOUT):
        while True:
            frame = self.socket.next(f"state {types}", timeout=timeout)
            if frame["type"] == "state":
                assert not self.state or frame["state"]["version"] > self.state["version"]
                self.state = frame["state"]
            if frame["type"] in types.split():
                return frame


class Breaker(Follower):
    acknowledged = 0

    def step(self):
        if self.acknowledged == self.crowd.goal:
            super().step()
            return
        # A row that was acknowledged is never sent again, so its loss would make this one stale.
        row = self.acknowledged + 1
        self.socket.send("guess", id=row, round=1, row=row, code=CODES[row - 1])
        answer = self.read("ack error")
        if answer["type"] == "ack":
            self.acknowledged = row
        else:
            assert answer["error"]["code"] == "unavailable", answer
            self.crowd.met_outage.set()
            time.sleep(0.2)


class Crowd:
    """Each game's breaker and maker begin on different processes, if there are two."""

    def __init__(self, servers, games):
        self.servers, self.goal = servers, 0
        self.over, self.met_outage = threading.Event(), threading.Event()
        self.breakers, self.makers = [], []
        people = [servers[0].guest() for _ in range(min(games, 10))]
        for number in range(games):
            maker, breaker = people[number % len(people)], people[(number + 1) % len(people)]
            game = maker.create(mode="duel", colours=8, rounds=1)["id"]
            breaker.send(game, "join")
            maker.send(game, "set_code", round=1, code=SECRET)
            order = servers[:: 1 if number % 2 else -1]
            self.breakers.append(Breaker(self, order, breaker, game))
            self.makers.append(Follower(self, order[::-1], maker, game))
        self.everyone = self.breakers + self.makers

    def __enter__(self):
        self._threads = ThreadPoolExecutor(len(self.everyone))
        self._runs = [self._threads.submit(follower.run) for follower in self.everyone]
        self.wait_until(lambda: all(follower.state for follower in self.everyone))
        return self

    def __exit__(self, *_):
        self.over.set()
        self._threads.shutdown()

    def wait_until(self, condition):
        def check():
            for run in self._runs:
                if run.done():
                    run.result()
            return condition()

        eventually(check, TIMEOUT)

    def get_going(self):
        """Returns while guesses are in flight."""
        self.goal = HALF_TIME
        self.wait_until(lambda: sum(b.acknowledged for b in self.breakers) >= len(self.breakers))

    def play_to(self, rows):
        self.goal = rows
        self.wait_until(
            lambda: (
                all(breaker.acknowledged == rows for breaker in self.breakers)
                and all((state := f.state) and len(rows_of(state)) == rows for f in self.everyone)
            )
        )

    def finish(self):
        """Play on, then check that each guess is stored once and that everyone sees it so."""
        self.play_to(len(CODES))
        stored = "SELECT code FROM games_guess WHERE game_id = ? ORDER BY row"
        for breaker in self.breakers:
            assert [code for (code,) in self.servers[0].sql(stored, breaker.game)] == CODES
        for follower in self.everyone:
            self.wait_until(
                lambda f=follower: without_now(f.state or {}) == without_now(f.client.state(f.game))
            )
