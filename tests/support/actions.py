"""Players and games made through the actions, all at `START`."""

from games.access import players
from games.engine import Join, choose_options
from games.play.actions import commands
from games.play.actions.commands import Move
from tests.support.tables import START


def guest():
    return players.create_guest(START).person


def table(mode, *others, **options):
    host = guest()
    game = commands.create_game(host, choose_options(mode, **options), START)
    for other in others:
        game = commands.perform(Move(game.id, other, Join()), START)
    return game, host
