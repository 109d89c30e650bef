"""Nobody sees a secret early: in every mode, a hidden fact changes no view and no refusal.

What is hidden is spelled out here from the rules, apart from the code under test.
"""

from dataclasses import replace
from random import Random

from games import engine as e
from games.engine.modes import MODES
from games.engine.modes.base import GameMode
from games.engine.visibility import outlook_boards
from tests.support.parties import every_party_board
from tests.support.tables import ANN, BOB, Table, every_position, random_command


def in_solo_or_duel(game, seat, board):
    return seat is not None and seat == board.maker, "guesses"


def in_race(game, seat, board):
    own = game.rounds[-1].board_of(seat)
    if own and own.status == "solved":
        return True, "guesses"
    if game.options.boards == "public" and seat is None:
        return False, "all but a solving row"
    return False, "count" if game.options.boards == "hidden" else "feedback"


def in_swap(game, seat, board):
    is_own_and_closed = board.seat == seat and board.status != "open"
    return seat == board.maker or is_own_and_closed, "guesses"


# For a round in play: whether a seat sees a board's code, and what of its rows if another's.
MAY_SEE = {
    "solo": in_solo_or_duel,
    "duel": in_solo_or_duel,
    "race": in_race,
    "swap": in_swap,
    "chase": in_solo_or_duel,
}


def may_see(game, viewer, now, board):
    seat = game.seat_of(viewer.player)
    if game.party and not game.party.over:
        return False, "feedback" if seat is None else "guesses"
    if game.shared and seat is None:
        if viewer.standing == "knows":
            return True, "guesses"
        if viewer.standing == "trying" or now < game.shared.closes_at:
            return False, "feedback"
    if game.rounds[-1].phase == "over":
        return True, "guesses"
    code, rows = MAY_SEE[game.options.mode](game, seat, board)
    return code, "guesses" if board.seat == seat else rows


def scrambled(game, viewer, now, rng):
    """The same game with everything changed that the rules hide from this viewer."""
    rules = game.options.rules
    for number, seat in enumerate(game.seats):
        if seat.early_code and seat.person.id != viewer.player:
            game = game.with_seat(number, replace(seat, early_code=e.draw_code(rules, rng)))
    if not game.rounds:
        return game
    played = game.rounds[-1]
    other_codes = {board.maker: e.draw_code(rules, rng) for board in played.boards}

    def scramble_row(row, detail):
        solving = row.exact == rules.pegs and detail == "all but a solving row"
        if solving or detail in ("feedback", "count"):
            row = replace(row, code=e.draw_code(rules, rng))
        if detail == "count":
            row = replace(row, exact=rng.randrange(3), misplaced=rng.randrange(3))
        return row

    def scramble(board):
        sees_code, detail = may_see(game, viewer, now, board)
        secret = board.secret if sees_code else board.secret and other_codes[board.maker]
        rows = tuple(scramble_row(row, detail) for row in board.rows)
        if board.first_code and not sees_code:
            rows = tuple(replace(row, held=e.draw_code(rules, rng)) for row in rows)
            board = replace(board, first_code=e.draw_code(rules, rng))
        return replace(board, secret=secret, rows=rows)

    return game.with_round(replace(played, boards=tuple(map(scramble, played.boards))))


def refusal_of(game, person, command, now):
    try:
        e.apply(game, person, command, now, Random(0))
    except e.Refusal as refusal:
        return refusal.code, refusal.message
    return None


def test_a_hidden_fact_changes_neither_a_view_nor_a_refusal():
    rng, compared = Random(0), set()
    for game, now in [*every_position(), *every_party_board()]:
        strangers = [e.Viewer("stranger", standing) for standing in ("trying", "knows")]
        players = [e.Viewer(seat.person.id) for seat in game.seats]
        for viewer in [e.SPECTATOR, *players, *strangers * bool(game.shared)]:
            other = scrambled(game, viewer, now, rng)
            if other != game:
                kind = game.shared.kind if game.shared else game.options.mode
                compared.add("party" if game.party else kind)
            assert e.view(other, viewer, now) == e.view(game, viewer, now)
        person, command = random_command(game, rng)
        other = scrambled(game, e.Viewer(person.id), now, rng)
        assert refusal_of(other, person, command, now) == refusal_of(game, person, command, now)
    assert compared == {*MODES, "daily", "challenge", "party"}


def outlook_or_refusal(game, viewer, now):
    """All that the solver is given."""
    try:
        return outlook_boards(game, viewer, now, len(game.rounds))
    except e.Refusal as refusal:
        return refusal.code


def test_a_hidden_fact_changes_no_outlook_and_a_breaker_gets_none_of_their_own():
    rng, listed = Random(0), set()
    for game, now in every_position():
        for viewer in [e.SPECTATOR, *(e.Viewer(seat.person.id) for seat in game.seats)]:
            boards = outlook_or_refusal(game, viewer, now)
            assert outlook_or_refusal(scrambled(game, viewer, now, rng), viewer, now) == boards
            if game.party or game.shared:
                assert boards == "forbidden" or game.ended
            if isinstance(boards, str):
                continue
            for board in (game.rounds[-1].board_of(each["seat"]) for each in boards):
                listed.add(game.options.mode)
                assert may_see(game, viewer, now, board)[1] not in ("count", "feedback")
                assert game.ended or board.seat != game.seat_of(viewer.player)
    assert listed == set(MODES)


def test_a_mode_that_says_nothing_shows_nothing(monkeypatch):
    monkeypatch.setitem(MODES, "silent", GameMode())
    table = Table("silent", BOB)
    table.solve(ANN, in_rows=2)
    table.miss(BOB)
    for viewer in (None, ANN, BOB):
        (played,) = table.view(viewer)["rounds"]
        assert {played["secret"], *(board["secret"] for board in played["boards"])} == {None}
        others = [b for b in played["boards"] if b["seat"] != table.view(viewer)["you"]]
        assert {fact for b in others for row in b["rows"] for fact in row.values()} == {None}


def test_spectators_of_a_public_race_see_every_row_but_the_one_that_is_the_code():
    table = Table("race", BOB, boards="public").start_race()
    table.solve(ANN, in_rows=2)
    first, solving = table.view()["rounds"][0]["boards"][0]["rows"]
    assert first["code"] is not None
    assert solving == {"code": None, "exact": 4, "misplaced": 0}
    table.solve(BOB)
    assert table.view()["rounds"][0]["boards"][0]["rows"][1]["code"] == table.round.secret
