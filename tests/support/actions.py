"""Players and games made through the actions, all at `START`."""

from games.actions import play, players
from games.actions.play import Move
from games.engine import Join, choose_options
from tests.support.tables import START


def guest():
    return players.create_guest(START).person


def table(mode, *others, **options):
    host = guest()
    game = play.create_game(host, choose_options(mode, **options), START)
    for other in others:
        game = play.perform(Move(game.id, other, Join()), START)
    return game, host
