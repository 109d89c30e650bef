"""What it means for a game to belong to a club. `store.clubs` knows who the members are.

A game belongs to a club once somebody with that club's card sits in it or is invited to it. Only
members may then take a seat, it is in no public list, and outsiders are not told who has a card.
A game that is `members_only` cannot be opened by outsiders at all.
"""

from dataclasses import replace

from games.engine.refusals import Forbidden
from games.engine.shapes import State
from games.engine.state import Game, Person

UNNAMED = "A club member"


def for_members(game: Game, club: str) -> Game:
    """Return the game as one that only this club's members can open."""
    return replace(_in_club(game, club), members_only=True)


def with_person(game: Game, person: Person) -> Game:
    """Return the game, made a club's game if this newcomer has a card and it has no club yet."""
    return _in_club(game, person.card_club) if person.card_club and not game.club else game


def _in_club(game: Game, club: str) -> Game:
    return replace(game, club=club, options=replace(game.options, listed=False))


def not_a_member() -> Forbidden:
    return Forbidden("A club’s games are only for its members.")


def not_with_card() -> Forbidden:
    return Forbidden("With a club card you can play only with members of your club.")


def for_outsiders(game: Game, state: State) -> State:
    """Return the state with no open seats, and with card holders and invited players hidden."""
    return {
        **state,
        "seats": [
            {**shown, "player": "", "name": UNNAMED} if seat.person.card_club else shown
            for seat, shown in zip(game.seats, state["seats"], strict=True)
        ],
        "open_seats": 0,
        "kept_for": [],
    }
