"""A request cannot slip past a ban, a deletion, a merge or a reset name, whichever is first."""

import pytest

from games import engine, models, store
from games.accounts.actions import merging
from games.engine import Refusal
from games.engine.names import ERASED_NAME
from games.play.actions import commands
from games.records.actions import challenges
from tests.support import overtaken as o


@pytest.fixture(autouse=True)
def no_deadlock(caplog):
    yield
    assert not [line for line in caplog.get_records("call") if "deadlock" in line.getMessage()]


@pytest.mark.parametrize("removal", o.REMOVALS)
def test_a_request_that_comes_second_is_refused(club, overlap, removal):
    outcomes = {}
    for ask in o.OWN_REQUESTS:
        player = club.guest()
        outcome = overlap(removal(club, player), ask(club, player))
        outcomes[ask.__name__] = getattr(outcome, "code", "carried out"), o.holdings(player)
    refusal = "forbidden" if removal is o.ban else "unauthenticated"
    assert outcomes == dict.fromkeys(outcomes, (refusal, []))


@pytest.mark.parametrize("removal", o.REMOVALS)
def test_what_a_request_made_just_before_is_taken_away(club, overlap, removal):
    left = {}
    for ask in o.OWN_REQUESTS + o.OTHERS_REQUESTS:
        player = club.guest()
        if ask is not o.sign_up:
            assert not isinstance(overlap(ask(club, player), removal(club, player)), Refusal)
            left[ask.__name__] = o.holdings(player)
    assert left == {name: [] for name in left}


@pytest.mark.parametrize("removal", o.REMOVALS)
def test_nobody_keeps_a_place_for_a_player_who_is_going(club, overlap, removal):
    left = {}
    for ask in o.OTHERS_REQUESTS:
        player = club.guest()
        overlap(removal(club, player), ask(club, player))
        left[ask.__name__] = o.holdings(player)
    assert left == {name: [] for name in left}


@pytest.mark.parametrize("change", [o.reset_name, o.erase])
@pytest.mark.parametrize("ask", [o.join_party, o.be_carried_into_the_next_party])
@pytest.mark.parametrize("step", [1, -1], ids=["change first", "request first"])
def test_no_party_keeps_a_name_that_has_gone(club, overlap, change, ask, step):
    player = club.guest("Rude")
    overlap(*[change(club, player), ask(club, player)][::step])
    assert not models.Entrant.objects.filter(name="Rude").exists()


@pytest.mark.parametrize("ask", [o.new_game, o.join, o.rematch, o.quick_match, o.attempt])
@pytest.mark.parametrize("step", [1, -1], ids=["reset first", "request first"])
def test_no_new_game_shows_a_name_that_was_reset(club, overlap, ask, step):
    player = club.guest("Rude")
    overlap(*[o.reset_name(club, player), ask(club, player)][::step])
    player.refresh_from_db()
    game = store.load_one(player.seats.get(game__ended_at=None).game_id)
    assert game.seats[game.seat_of(player.id)].person.name == player.name != "Rude"


def test_staff_are_told_when_the_guest_whom_they_ban_has_just_signed_in(club, overlap):
    guest = club.guest()
    refusal = overlap(o.merge(club, guest), o.ban(club, guest))
    assert "has become part of an account" in refusal.message
    assert not models.StaffAction.objects.exists()


def test_a_guest_who_is_being_banned_is_not_merged(club, overlap):
    guest = club.guest()
    club.table("solo", guest)
    assert overlap(o.ban(club, guest), o.merge(club, guest)) == merging.Merged()
    assert guest.seats.exists()


@pytest.mark.parametrize("step", [1, -1], ids=["ban first", "merge first"])
def test_a_merge_gives_a_banned_account_no_game_to_keep_a_rival_waiting(club, overlap, step):
    guest, account = club.guest(), club.account("Ada")
    club.table("duel", guest, club.guest())
    overlap(*[o.ban(club, account), lambda: merging.merge(guest.id, account.id, club.now)][::step])
    assert (account.seats.count(), o.holdings(account)) == (1, [])


def test_a_deletion_learns_of_the_ban_that_came_just_before(club, overlap):
    player = club.guest()
    overlap(o.ban(club, player), o.erase(club, player))
    assert player.banned
    assert models.Player.objects.get(id=player.id).name == ERASED_NAME


def test_nobody_tries_the_challenge_that_a_merge_is_making_their_own(club, overlap):
    guest, account = club.guest(), club.account("Ada")
    code = o.set_challenge(club, guest)()
    refusal = overlap(
        lambda: merging.merge(guest.id, account.id, club.now),
        lambda: challenges.attempt(code, account.person, club.now),
    )
    assert "You hid this code" in refusal.message


def test_a_held_player_delays_their_own_join_and_no_guess(club, overlap):
    player, breaker = club.guest(), club.guest()
    waiting, own = o.new_game(club, club.guest())(), club.table("solo", breaker, pegs=8)
    moves = [
        commands.Move(waiting.id, player.person, engine.Join()),
        commands.Move(own.id, breaker.person, engine.Guess(1, 1, "R" * 8)),
    ]
    joined, guessed = overlap(
        lambda: [o.token(club, each)() for each in (player, breaker)],
        lambda: commands.perform_all(moves, club.now, wait=False),
    )
    assert isinstance(joined, store.Busy)
    assert len(guessed.rounds[0].boards[0].rows) == 1
