from itertools import count

import pytest
from django.db import OperationalError, transaction
from psycopg.errors import DeadlockDetected

from games import models, store
from games.access import players
from games.accounts.actions import merging
from games.accounts.actions.erasing import erase
from games.engine import Game, Guess, Join, Rematch, Resign, choose_options
from games.engine.refusals import BadRequest
from games.play.actions import commands
from games.play.actions.commands import Move
from games.store import announcing
from tests.support.actions import guest, table
from tests.support.tables import START
from tests.support.threads import at_once

pytestmark = pytest.mark.django_db(transaction=True)


def collide(moves):
    outcomes = at_once(lambda move: commands.perform_all([move], START)[0], moves)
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
    commands.perform(Move(game.id, host, Resign()), START)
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
    outcomes = commands.perform_all(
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
    outcomes = commands.perform_all(moves, START)
    assert [getattr(outcome, "code", "ok") for outcome in outcomes] == [answer] * 2
    assert models.Guess.objects.count() == (2 if answer == "ok" else 0)


@pytest.mark.parametrize("how", ["erased", "merged"])
def test_a_socket_that_outlives_its_player_takes_no_seat(how):
    (game, host), gone = table("duel"), players.create_guest(START)
    if how == "erased":
        erase(gone, START)
    else:
        merging.merge(gone.id, host.id, START)
    assert collide([Move(game.id, gone.person, Join())]) == ["unauthenticated"]


def test_a_solo_game_has_no_seat_for_a_bot():
    with pytest.raises(BadRequest, match="no seat for a bot"):
        commands.create_game(guest(), choose_options("solo"), START, bot="easy")


def test_a_change_that_is_rolled_back_is_neither_told_nor_remembered(monkeypatch):
    game, host = table("solo", pegs=8)
    told = []
    monkeypatch.setattr(announcing.updates, "_deliver", told.extend)
    with transaction.atomic():
        commands.perform(Move(game.id, host, Guess(1, 1, "R" * 8)), START)
        transaction.set_rollback(True)
    assert told == []
    announcing.touch([game.id])
    assert told == [("game", game.id, game.version + 1, None, None)]
    assert store.load_one(game.id).rounds == game.rounds
    assert commands.perform(Move(game.id, host, Resign()), START) == told[-1].subject


def test_a_rematch_does_not_wait_for_a_player_who_has_deleted_themselves():
    rival = players.create_guest(START)
    game, host = table("duel", rival.person)
    commands.perform(Move(game.id, host, Resign()), START)
    offer = commands.perform(Move(game.id, host, Rematch()), START).rematch
    erase(rival, START)
    assert store.load_one(offer).status == "aborted"
    assert collide([Move(game.id, host, Rematch())]) == ["forbidden"]
