"""Who may count the codes left while a game is on."""

from games.engine.codes import check_solvable
from games.engine.refusals import Forbidden, NotSeated, WrongPhase, WrongRole
from games.engine.state import Game


def check_insight(game: Game, player: str) -> None:
    """Refuse everyone but the maker of a duel's latest round, who already knows the code."""
    seat = game.seat_of(player)
    if seat is None:
        raise NotSeated("You are not playing in this game.")
    if not game.mode.insight:
        raise Forbidden("Only the maker in a duel sees how many codes are left.")
    if not game.rounds:
        raise WrongPhase("The game has not started yet.")
    if game.rounds[-1].maker != seat:
        raise WrongRole("Only the maker sees how many codes are left, and you are the breaker.")
    check_solvable(game.options.rules)
