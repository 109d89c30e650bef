"""A seat taken from the lobby opens again when its player goes away before saying ready."""

from games.engine import Ready
from games.engine.play import free_seats
from tests.support.tables import BOB, CAT, START, Table

ALL_GONE = dict.fromkeys(("ann", "bob", "cat"), START)


def seated(game):
    return [seat.person.id for seat in game.seats]


def test_the_seat_is_offered_again_after_a_minute_away():
    game = Table("duel", BOB, clock=60, lobby=True).game
    assert free_seats(game, ALL_GONE, START + 59) is game
    freed = free_seats(game, ALL_GONE, START + 60)
    assert (seated(freed), freed.offered, freed.version) == (["ann"], True, game.version + 1)


def test_a_player_who_is_there_or_ready_keeps_the_seat():
    table = Table("race", BOB, CAT, seats=3, lobby=True)
    table.do(BOB, Ready(1))
    assert free_seats(table.game, {**ALL_GONE, "cat": START + 590}, START + 600) is table.game
    assert seated(free_seats(table.game, ALL_GONE, START + 600)) == ["ann", "bob"]


def test_a_game_in_play_or_joined_by_its_link_keeps_its_seats():
    playing = Table("duel", BOB, clock=60, lobby=True)
    playing.ready()
    for game in (playing.game, Table("duel", BOB, clock=60).game):
        assert free_seats(game, ALL_GONE, START + 600) is game
