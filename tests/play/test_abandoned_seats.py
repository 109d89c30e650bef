"""Finding and freeing the lobby seats of players who have gone."""

from games import engine, store
from games.live.attendance import Headcount, record
from games.play.actions import commands, deadlines
from games.play.actions.presence import note_hang_up
from games.play.queries.lists import open_offers
from games.play.queries.presence import with_abandoned_seats


def test_an_offer_is_back_in_the_lobby_a_minute_after_its_taker_left(club):
    host, taker = club.guest(), club.guest()
    options = engine.choose_options("duel", clock=60, lobby=True)
    game = club.send(commands.create_game(host.person, options, club.now), taker, engine.Join())

    def after(seconds, *connected):
        club.now += seconds
        here = Headcount(frozenset(player.id for player in connected))
        record("one", {game.id: here}, club.now)
        return with_abandoned_seats(club.now)

    assert after(300, host, taker) == []
    record("one", {game.id: Headcount()}, club.now)
    note_hang_up(game.id, taker.id, club.now, club.now)
    assert after(59, host) == []
    assert after(1, host) == [game.id]
    deadlines.free_abandoned([game.id], club.now)
    assert store.load_one(game.id).seat_of(taker.id) is None
    assert [offer.id for offer in open_offers(club.now)] == [game.id]
