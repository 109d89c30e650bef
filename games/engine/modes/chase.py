"""A chase is a duel in which the maker may move the code, so long as every key stays true."""

from games.engine.modes.duel import Duel


class Chase(Duel):
    code_moves = True
    may_be_slow = takes_calls = False
