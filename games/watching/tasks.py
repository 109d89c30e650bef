"""Solver tasks: working out a guess's loss, and playing a bot game for an empty watch page.

A worker imports this module, so it must not import Django.
"""

from random import Random

from games import engine
from games.engine import Game, Person, Rules
from games.engine.seating import BOT_NAMES
from games.engine.state import Level
from games.workers import tasks

LEVELS: tuple[Level, ...] = ("hard", "medium")
SECONDS_A_MOVE = 2


def last_loss(rules: Rules, history: tasks.History) -> float:
    from games import solver

    return solver.last_loss(rules, history)


def play(seed: int) -> Game:
    """Play a whole game of two bots. It is never stored."""
    rng, now = Random(seed), 0.0
    first, second = (Person(f"bot-{level}-1", BOT_NAMES[level], bot=level) for level in LEVELS)
    game = engine.new_game("exhibition", engine.choose_options("swap"), first, now, rng)
    game = engine.apply(game, second, engine.Join(), now, rng)
    while not game.ended:
        for seat in game.must_act:
            now += SECONDS_A_MOVE
            command = _move(game, seat, now, rng)
            game = engine.apply(game, game.seats[seat].person, command, now, rng)
    return game


def _move(game: Game, seat: int, now: float, rng: Random) -> engine.SetCode | engine.Guess:
    rules, number = game.options.rules, len(game.rounds)
    played = engine.view(game, engine.SPECTATOR, now)["rounds"][-1]
    if played["phase"] == "setting":
        return engine.SetCode(number, engine.draw_code(rules, rng))
    history = tasks.history_of(next(each for each in played["boards"] if each["seat"] == seat))
    code = tasks.bot_guess(rules, history, LEVELS[seat], rng.randbytes(16))
    return engine.Guess(number, len(history) + 1, code)
