"""No preview, picture or shared text tells anything about a code that its reader may still try.

Anybody can be in a chat, so all three are the same whoever asked for them. The tests change every
code that some reader may not know, keep the keys, and expect nothing else to change.
"""

from dataclasses import replace
from random import Random

import pytest

from games import engine as e
from games.engine.modes import MODES
from games.sharing.views.drawing import png_of
from games.sharing.views.scenes import scene_of
from games.sharing.words import previews
from games.sharing.words.results import result_path, result_text
from tests.support.parties import every_party_board
from tests.support.tables import ANN, BOB, Table, every_position

pytestmark = pytest.mark.slow
YEAR = 365 * 24 * 3600


def positions():
    for game, now in [*every_position(), *every_party_board()]:
        if game.shared:
            game = replace(game, shared=replace(game.shared, id="daily-2030-03-14"))
        yield game, now


def with_other_codes(game, rng):
    def other(code):
        return code and e.draw_code(game.options.rules, rng)

    def scramble(board):
        rows = tuple(replace(row, code=other(row.code), held=other(row.held)) for row in board.rows)
        pending = board.pending and replace(board.pending, code=other(board.pending.code))
        codes = {"secret": other(board.secret), "first_code": other(board.first_code)}
        return replace(board, rows=rows, pending=pending, **codes)

    return replace(
        game,
        seats=tuple(replace(seat, early_code=other(seat.early_code)) for seat in game.seats),
        rounds=tuple(replace(r, boards=tuple(map(scramble, r.boards))) for r in game.rounds),
    )


def kind_of(game):
    return "party" if game.party else game.shared.kind if game.shared else game.options.mode


def test_no_words_depend_on_a_code_or_a_guess_whoever_shares_them():
    def words(game, viewer, now):
        state = e.view(game, viewer, now)
        result = (result_text(state), result_path(state)) if game.ended else None
        return previews.title(state), previews.description(state), result

    rng, seen = Random(0), set()
    for game, now in positions():
        other, public = with_other_codes(game, rng), words(game, e.SPECTATOR, now)
        players = [e.Viewer(seat.person.id) for seat in game.seats]
        for viewer in [e.Viewer("author", "knows"), *players]:
            said = words(game, viewer, now)
            assert said == words(other, viewer, now)
            assert said[:2] == public[:2]
        seen.add((kind_of(game), game.ended))
    assert seen == {(k, end) for k in (*MODES, "daily", "challenge", "party") for end in (0, 1)}


def test_a_picture_depends_on_no_code_that_somebody_may_still_try():
    rng, hidden, shown = Random(0), set(), set()
    for game, now in positions():
        # An attempt that was started in time can be finished long after its code has closed.
        may_be_tried = not game.ended or game.shared or (game.party and not game.party.over)
        for at in (now, now + YEAR):
            same = scene_of(game, at) == scene_of(with_other_codes(game, rng), at)
            assert same or not may_be_tried
            (hidden if may_be_tried else shown if not same else set()).add(kind_of(game))
    assert hidden == {*MODES, "daily", "challenge", "party"}
    assert shown >= set(MODES)


def test_the_picture_of_a_race_with_hidden_boards_has_no_keys():
    def picture(guess):
        table = Table("race", BOB, boards="hidden", secret=None).start_race()
        secret = table.code_of(ANN)
        table.guess(ANN, guess(secret))
        return png_of(scene_of(table.game, table.now))

    nearly = picture(lambda secret: secret[:3] + ("R" if secret[3] != "R" else "O"))
    assert nearly == picture(lambda secret: next(c for c in "ROYGBP" if c not in secret) * 4)
