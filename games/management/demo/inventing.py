"""What made-up players choose to play, and with whom."""

from dataclasses import asdict, replace
from itertools import accumulate
from random import Random
from typing import Any, TypeVar, get_args

from games import engine
from games.engine import PRESETS, Game, Options, Person, Rules
from games.engine.codes import LARGEST_SOLVABLE
from games.engine.modes import MODES
from games.engine.names import generate_name
from games.engine.options import Mode
from games.engine.state import Level, Shared
from games.management.demo.acting import Actor, play_out, reasoning
from games.models.fields import new_id

T = TypeVar("T")

_MODES: dict[Mode, float] = {"solo": 28, "duel": 16, "swap": 22, "race": 24, "chase": 10}
_OPTIONS: dict[Mode, dict[str, dict[Any, float]]] = {
    "solo": {},
    "duel": {"rounds": {1: 2, 2: 7, 4: 1}},
    "chase": {"rounds": {1: 2, 2: 8}},
    "swap": {"rounds": {1: 4, 3: 6}},
    "race": {
        "rounds": {1: 8, 3: 2},
        "seats": {2: 15, 3: 3, 4: 1.5, 8: 0.3},
        "ranking": {"fewest": 4, "fastest": 1},
        "boards": {"feedback": 8, "hidden": 1, "public": 1},
    },
}
_BOARDS: dict[Rules, float] = {
    PRESETS["classic"]: 70,
    PRESETS["kids"]: 7,
    PRESETS["eight"]: 7,
    PRESETS["super"]: 6,
    PRESETS["bulls"]: 6,
    Rules(rows=6): 2.5,
    Rules(pegs=5, colours=7, rows=8, repeats=False): 1,
    Rules(pegs=7, colours=9): 0.5,
}


class Crowd:
    """A pool of demo players, in which a few regulars play most of the games."""

    def __init__(self, size: int, rng: Random) -> None:
        self._rng = rng
        self._ranked = [_invent_actor(rng) for _ in range(size)]
        self._weights = list(accumulate(1 / (rank + 5) for rank in range(size)))
        self.actors = {actor.person.id: actor for actor in self._ranked}

    def pick(self, count: int) -> list[Person]:
        people: dict[Person, None] = {}
        while len(people) < count:
            people[self._rng.choices(self._ranked, cum_weights=self._weights)[0].person] = None
        return list(people)


def _invent_actor(rng: Random) -> Actor:
    # They count as accounts here so that they may play rated games. None is ever given one.
    person = Person(new_id(), generate_name(rng), account=True)
    return Actor(person, reasoning(rng.uniform(0.1, 0.7)), rng.uniform(10, 35), quits=0.012)


def invent_sitting(crowd: Crowd, at: float, rng: Random) -> list[Game]:
    """Return an ended game, and its rematch if one was offered."""
    options = _invent_options(rng)
    host, *guests = crowd.pick(options.seats)
    game = engine.new_game(new_id(), options, host, at, rng)
    if guests:
        game = _gather(game, guests, rng)
    game = play_out(game, crowd.actors, rng)
    if guests and game.status == "finished" and rng.random() < 0.15:
        return _rematch(game, crowd, rng)
    return [game]


def invent_attempts(
    crowd: Crowd, shared: Shared, secret: str, at: float, rng: Random
) -> list[Game]:
    """Return a few attempts at a challenge on the Classic board."""
    options = engine.choose_options("solo")
    begun = (
        engine.new_game(new_id(), options, person, at + 600 * n, rng, secret=secret, shared=shared)
        for n, person in enumerate(crowd.pick(rng.randint(2, 5)))
    )
    return [play_out(game, crowd.actors, rng) for game in begun]


def _weighted(weights: dict[T, float], rng: Random) -> T:
    return rng.choices(list(weights), list(weights.values()))[0]


def _invent_options(rng: Random) -> Options:
    mode, rules = _weighted(_MODES, rng), _weighted(_BOARDS, rng)
    chosen: dict[str, Any] = {"clock": rng.choice([None, None, None, 120, 300])}
    if MODES[mode].rating and rng.random() < 0.35:
        chosen = {"lobby": True, "rated": rules == PRESETS["classic"] and rng.random() < 0.5}
    else:
        chosen |= {name: _weighted(weights, rng) for name, weights in _OPTIONS[mode].items()}
    return engine.choose_options(mode, **asdict(rules), role="random", **chosen)


def _gather(game: Game, guests: list[Person], rng: Random) -> Game:
    """Fill the seats with people or bots. Sometimes nobody comes."""
    host, options, now = game.seats[0].person, game.options, game.created_at
    if rng.random() < 0.05:
        gave_up = engine.apply(game, host, engine.Resign(), now + rng.randrange(20, 300), rng)
        return rng.choice([game, gave_up])
    bots = not options.lobby and options.rules.size <= LARGEST_SOLVABLE and rng.random() < 0.25
    for guest in guests:
        now += rng.randrange(2, 60)
        if bots:
            game = engine.apply(game, host, engine.AddBot(rng.choice(get_args(Level))), now, rng)
        else:
            game = engine.apply(game, guest, engine.Join(), now, rng)
    return _get_ready(replace(game, quick=options.lobby), now, rng)


def _get_ready(game: Game, now: float, rng: Random) -> Game:
    for seat in game.seats:
        game = engine.apply(game, seat.person, engine.Ready(1), now, rng)
    return game


def _rematch(game: Game, crowd: Crowd, rng: Random) -> list[Game]:
    assert game.ended_at is not None
    now, (first, *others) = game.ended_at + rng.randrange(3, 20), game.seats
    game, offer = engine.rematch(game, None, first.person, new_id(), now, rng)
    if rng.random() < 0.8:
        for seat in others:
            offer = engine.apply(offer, seat.person, engine.Join(), now + 5, rng)
        offer = _get_ready(offer, now + 5, rng)
    return [game, play_out(offer, crowd.actors, rng)]
