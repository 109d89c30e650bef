"""Quick matches, and the lists of open and live games."""

import pytest

from games import models, store
from games.engine import Leave, Ready, Resign, choose_options
from games.live.attendance import Headcount, record
from games.play.actions import commands, matchmaking
from games.play.actions.commands import Move
from games.play.actions.reading import read_game
from games.play.queries import lists
from tests.support.actions import guest, table
from tests.support.tables import START
from tests.support.threads import at_once

pytestmark = pytest.mark.django_db(transaction=True)
QUICK = choose_options("race", lobby=True)


def test_twenty_who_seek_at_once_make_ten_games():
    at_once(
        lambda person: matchmaking.quick_match(person, QUICK, START), [guest() for _ in range(20)]
    )
    games = store.load(models.Game.objects.values_list("id", flat=True))
    assert [len(game.seats) for game in games.values()] == [2] * 10


def test_quick_match_pairs_only_others_who_are_there_and_want_the_same():
    ann, bob, cat = guest(), guest(), guest()
    anns = matchmaking.quick_match(ann, QUICK, START)
    assert matchmaking.quick_match(ann, QUICK, START) == anns
    assert matchmaking.quick_match(cat, choose_options("race", lobby=True, pegs=3), START).offered
    bobs = matchmaking.quick_match(bob, QUICK, START + 60)
    assert bobs.id != anns.id
    assert matchmaking.quick_match(ann, QUICK, START + 61).id == bobs.id
    assert store.load_one(anns.id).status == "aborted"


def test_the_lobbys_queries_do_not_grow_with_its_games(django_assert_max_num_queries):
    for _ in range(30):
        table("duel", lobby=True)
        table("duel", guest())
    with django_assert_max_num_queries(20):
        snapshot = lists.lobby_snapshot(START)
    assert (len(snapshot["open"]), len(snapshot["live"]), snapshot["live_count"]) == (20, 24, 30)
    assert lists.lobby_snapshot(START + 31)["open"] == []


def test_a_search_that_was_cancelled_makes_no_new_offer():
    ann, bob = guest(), guest()
    offer = matchmaking.quick_match(ann, QUICK, START)
    assert matchmaking.quick_match(ann, QUICK, START + 5, offer.id) == offer
    commands.perform(Move(offer.id, ann, Leave()), START + 9)
    assert matchmaking.quick_match(ann, QUICK, START + 10, offer.id).status == "aborted"
    assert len(matchmaking.quick_match(bob, QUICK, START + 11).seats) == 1


@pytest.mark.parametrize("gives_up", [False, True])
def test_a_seeker_who_never_confirms_is_not_offered_again(gives_up):
    asleep, bob = guest(), guest()
    game = matchmaking.quick_match(asleep, QUICK, START)
    matchmaking.quick_match(bob, QUICK, START + 1)
    commands.perform(Move(game.id, bob, Ready(1)), START + 1)
    if gives_up:
        commands.perform(Move(game.id, bob, Resign()), START + 5)
    again = matchmaking.quick_match(bob, QUICK, START + 16)
    assert [seat.person for seat in again.seats] == [bob]
    assert matchmaking.quick_match(guest(), QUICK, START + 17).id == again.id


def test_a_game_with_nobody_seen_for_two_minutes_is_not_live():
    player = guest()
    game = commands.create_game(player, choose_options("duel"), START, bot="easy")

    def is_live(second):
        return lists.live_games(START + second).exists()

    assert (is_live(119), is_live(121)) == (True, False)
    read_game(game.id, None, START + 200)
    assert not is_live(201)
    read_game(game.id, player.id, START + 200)
    assert (is_live(319), is_live(321)) == (True, False)
    record("a process", {game.id: Headcount(frozenset([player.id]))}, START + 900)
    assert is_live(905)
