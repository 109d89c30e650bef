from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from django.db import OperationalError, connection, transaction
from psycopg.errors import DeadlockDetected

from games import models, store
from games.actions import (
    accounts,
    announcing,
    attendance,
    deadlines,
    downtime,
    matchmaking,
    merging,
    play,
    players,
)
from games.actions.play import Move
from games.actions.reading import read_game
from games.engine import (
    Claim,
    Game,
    Guess,
    Join,
    Leave,
    Ready,
    Rematch,
    Resign,
    Start,
    choose_options,
)
from games.engine.refusals import BadRequest
from games.engine.timers import wakes_at
from games.queries import lists
from games.queries.presence import Headcount
from games.runtime.clock import as_datetime
from tests.support.clients import eventually
from tests.support.tables import START
from tests.support.threads import at_once

pytestmark = pytest.mark.django_db(transaction=True)

QUICK = choose_options("race", lobby=True)


@pytest.fixture(autouse=True)
def not_a_server(monkeypatch):
    monkeypatch.setattr(downtime, "_last_beat", None)


def guest():
    return players.create_guest(START).person


def table(mode, *others, **options):
    host = guest()
    game = play.create_game(host, choose_options(mode, **options), START)
    for other in others:
        game = play.perform(Move(game.id, other, Join()), START)
    return game, host


def collide(moves):
    outcomes = at_once(lambda move: play.perform_all([move], START)[0], moves)
    return sorted("ok" if isinstance(outcome, Game) else outcome.code for outcome in outcomes)


def test_eight_copies_of_one_guess_store_one_row():
    game, host = table("solo", pegs=8)
    assert collide([Move(game.id, host, Guess(1, 1, "RRRROOOO"))] * 8) == ["ok"] * 8
    assert models.Guess.objects.count() == 1


def test_of_eight_guesses_for_one_row_one_counts():
    game, host = table("solo", pegs=8, colours=8)
    moves = [Move(game.id, host, Guess(1, 1, colour * 8)) for colour in "ROYGBPWK"]
    assert collide(moves) == ["ok"] + ["stale"] * 7


def test_eight_joins_for_one_seat_seat_one_player():
    game, _ = table("duel")
    assert collide([Move(game.id, guest(), Join()) for _ in range(8)]) == ["game_full"] * 7 + ["ok"]
    assert models.Seat.objects.count() == 2


def test_two_offers_of_a_rematch_at_once_make_one_game():
    game, host = table("duel", rival := guest())
    play.perform(Move(game.id, host, Resign()), START)
    assert collide([Move(game.id, person, Rematch()) for person in (host, rival)]) == ["ok"] * 2
    assert store.load_one(store.load_one(game.id).rematch).status == "playing"
    assert models.Game.objects.count() == 2


def test_a_refused_or_failing_command_spoils_none_beside_it(monkeypatch):
    (first, ann), (broken, bob) = table("solo", pegs=8), table("solo", pegs=8)
    save = store.save

    def failing_save(changes):
        save(changes)
        assert broken.id not in [new.id for _, new in changes]

    monkeypatch.setattr(store, "save", failing_save)
    outcomes = play.perform_all(
        [
            Move(first.id, ann, Guess(1, 1, "R" * 8)),
            Move(first.id, ann, Guess(1, 2, "R")),
            Move("missing", ann, Resign()),
            Move(broken.id, bob, Guess(1, 1, "R" * 8)),
            Move(first.id, ann, Guess(1, 2, "O" * 8)),
        ],
        START,
    )
    codes = [getattr(outcome, "code", "ok") for outcome in outcomes]
    assert codes == ["ok", "bad_code", "not_found", "server_error", "ok"]
    assert list(models.Guess.objects.values_list("game", flat=True)) == [first.id] * 2


@pytest.mark.parametrize("deadlocks, answer", [(1, "ok"), (99, "unavailable")])
def test_commands_that_lose_a_deadlock_are_tried_again(monkeypatch, deadlocks, answer):
    tables, save, saves = [table("solo", pegs=8) for _ in range(2)], store.save, count(1)

    def deadlocked_save(changes):
        save(changes)
        if next(saves) <= deadlocks:
            raise OperationalError from DeadlockDetected()

    monkeypatch.setattr(store, "save", deadlocked_save)
    moves = [Move(game.id, host, Guess(1, 1, "R" * 8)) for game, host in tables]
    outcomes = play.perform_all(moves, START)
    assert [getattr(outcome, "code", "ok") for outcome in outcomes] == [answer] * 2
    assert models.Guess.objects.count() == (2 if answer == "ok" else 0)


@pytest.mark.parametrize("how", ["erased", "merged"])
def test_a_socket_that_outlives_its_player_takes_no_seat(how):
    (game, host), gone = table("duel"), players.create_guest(START)
    if how == "erased":
        accounts.erase(gone, START)
    else:
        merging.merge(gone.id, host.id, START)
    assert collide([Move(game.id, gone.person, Join())]) == ["unauthenticated"]


def test_a_solo_game_has_no_seat_for_a_bot():
    with pytest.raises(BadRequest, match="no seat for a bot"):
        play.create_game(guest(), choose_options("solo"), START, bot="easy")


def test_a_change_that_is_rolled_back_is_neither_told_nor_remembered(monkeypatch):
    game, host = table("solo", pegs=8)
    told = []
    monkeypatch.setattr(announcing.updates, "_deliver", told.extend)
    with transaction.atomic():
        play.perform(Move(game.id, host, Guess(1, 1, "R" * 8)), START)
        transaction.set_rollback(True)
    assert told == []
    announcing.touch([game.id])
    assert told == [("game", game.id, game.version + 1, None, None)]
    assert store.load_one(game.id).rounds == game.rounds
    assert play.perform(Move(game.id, host, Resign()), START) == told[-1].subject


def countdown():
    game, host = table("race", guest(), clock=60)
    return play.perform(Move(game.id, host, Start()), START), host


def test_a_deadline_is_settled_by_the_timer_a_read_or_even_a_refused_command():
    (timed, _), (read, _), (refused, host) = countdown(), countdown(), countdown()
    deadlines.settle_due(START + 2.9)
    assert not models.Round.objects.filter(phase="breaking").exists()
    read_game(read.id, None, START + 3)
    assert play.perform_all([Move(refused.id, host, Ready(9))], START + 3)[0].code == "wrong_phase"
    assert models.Round.objects.get(phase="countdown").game_id == timed.id
    deadlines.settle_due(START + 3)
    assert models.Round.objects.filter(phase="breaking").count() == 3


def test_downtime_is_given_back_once_and_before_any_deadline_is_settled():
    game, _ = countdown()
    for second in (0, 1, 2):
        downtime.beat(START + second)
    assert store.load_one(game.id) == game
    at_once(lambda _: deadlines.settle_due(START + 502), range(4))
    after = store.load_one(game.id)
    assert (after.rounds[0].phase, wakes_at(after)) == ("countdown", START + 503)
    assert (after.version, after.expires_at) == (game.version + 1, game.expires_at + 500)


def test_a_game_that_is_held_only_briefly_gets_its_downtime_back(monkeypatch):
    monkeypatch.setattr(downtime, "LONGEST_HOLD", 600)
    game, _ = countdown()
    downtime.beat(START)

    def is_waited_for():
        with connection.cursor() as cursor:
            return cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone()

    with ThreadPoolExecutor(1) as threads, transaction.atomic():
        store.lock([game.id])
        threads.submit(at_once, downtime.beat, [START + 500])
        if connection.vendor == "postgresql":
            eventually(is_waited_for)
    assert wakes_at(store.load_one(game.id)) == START + 503


def test_downtime_is_still_owed_if_giving_it_back_was_rolled_back():
    game, _ = countdown()
    downtime.beat(START)
    with transaction.atomic():
        downtime.catch_up(START + 500)
        transaction.set_rollback(True)
    deadlines.settle_due(START + 500)
    assert store.load_one(game.id).rounds[0].phase == "countdown"


def test_absence_counts_from_the_last_request_and_the_servers_start():
    game, maker = table("duel", breaker := guest())

    def claim(second):
        return getattr(
            play.perform_all([Move(game.id, breaker, Claim())], START + second)[0], "code", "ok"
        )

    read_game(game.id, maker.id, START + 30)
    assert claim(89) == "too_early"
    models.Pulse.objects.create(pk=1, at=as_datetime(START + 50), up_since=as_datetime(START + 50))
    assert (claim(109), claim(110)) == ("too_early", "ok")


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
    play.perform(Move(offer.id, ann, Leave()), START + 9)
    assert matchmaking.quick_match(ann, QUICK, START + 10, offer.id).status == "aborted"
    assert len(matchmaking.quick_match(bob, QUICK, START + 11).seats) == 1


@pytest.mark.parametrize("gives_up", [False, True])
def test_a_seeker_who_never_confirms_is_not_offered_again(gives_up):
    asleep, bob = guest(), guest()
    game = matchmaking.quick_match(asleep, QUICK, START)
    matchmaking.quick_match(bob, QUICK, START + 1)
    play.perform(Move(game.id, bob, Ready(1)), START + 1)
    if gives_up:
        play.perform(Move(game.id, bob, Resign()), START + 5)
    again = matchmaking.quick_match(bob, QUICK, START + 16)
    assert [seat.person for seat in again.seats] == [bob]
    assert matchmaking.quick_match(guest(), QUICK, START + 17).id == again.id


def test_a_game_with_nobody_seen_for_two_minutes_is_not_live():
    player = guest()
    game = play.create_game(player, choose_options("duel"), START, bot="easy")

    def is_live(second):
        return lists.live_games(START + second).exists()

    assert (is_live(119), is_live(121)) == (True, False)
    read_game(game.id, None, START + 200)
    assert not is_live(201)
    read_game(game.id, player.id, START + 200)
    assert (is_live(319), is_live(321)) == (True, False)
    attendance.record("a process", {game.id: Headcount(frozenset([player.id]))}, {}, START + 900)
    assert is_live(905)


def test_a_rematch_does_not_wait_for_a_player_who_has_deleted_themselves():
    rival = players.create_guest(START)
    game, host = table("duel", rival.person)
    play.perform(Move(game.id, host, Resign()), START)
    offer = play.perform(Move(game.id, host, Rematch()), START).rematch
    accounts.erase(rival, START)
    assert store.load_one(offer).status == "aborted"
    assert collide([Move(game.id, host, Rematch())]) == ["forbidden"]
