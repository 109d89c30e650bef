"""Made-up cheats, so that the demo shows how suspicious play is flagged for staff."""

from collections.abc import Iterator
from random import Random

from games import engine, solver
from games.engine import Game, Person, Rules
from games.engine.names import generate_name
from games.engine.state import Round, Row
from games.management.demo.acting import Actor, Method, play_out, reasoning
from games.models.fields import new_id
from games.workers.tasks import history_in


def knowing(blinds: int) -> Method:
    """Return a method that knows the secret, but makes a few honest guesses first to hide that."""
    honest = reasoning(slips=0)

    def guess(rules: Rules, played: Round, rows: tuple[Row, ...], rng: Random) -> str:
        assert played.secret is not None
        return honest(rules, played, rows, rng) if len(rows) < blinds else played.secret

    return guess


def copying(rules: Rules, _: Round, rows: tuple[Row, ...], rng: Random) -> str:
    """Return the solver's best guess, as a player who copies it would."""
    return solver.best_guess(rules, history_in(rows)).code


def career(method: Method, pace: float, start: float, rng: Random) -> Iterator[Game]:
    """Yield an endless series of Classic solo games by one new player."""
    actor = Actor(Person(new_id(), generate_name(rng)), method, pace)
    while True:
        game = engine.new_game(new_id(), engine.choose_options("solo"), actor.person, start, rng)
        game = play_out(game, {actor.person.id: actor}, rng)
        yield game
        start = (game.ended_at or start) + rng.randrange(10, 600)
