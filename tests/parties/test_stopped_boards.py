"""What a party's board says when staff or the host stopped it."""

import pytest

from games import store
from games.engine import SPECTATOR, view
from games.engine import parties as engine_parties
from games.engine.parties.commands import EndRound, NextRound
from games.moderation.actions import acts
from games.moderation.queries.timeline import timeline
from games.parties.actions import commands
from tests.support import overtaken as o
from tests.support.games import wrong_code
from tests.support.jobs import review


@pytest.mark.parametrize(
    ("aborted", "status", "words"),
    [(True, "cancelled", "Stopped by staff"), (False, "timed_out", "The round ended")],
)
def test_the_review_does_not_blame_the_clock(club, aborted, status, words):
    host, entrant = club.guest(), club.guest()
    party = o.party_of(club, host, entrant, club.guest())
    commands.perform(party.id, host.person, NextRound(1), club.now)
    club.now += 5
    board = entrant.seats.get().game
    club.guess(board, entrant, wrong_code(store.load_one(board.id).rounds[0].secret))
    if aborted:
        acts.abort(board, o.order(club))
    party = commands.perform(party.id, host.person, EndRound(1), club.now)
    (result,) = engine_parties.view(party, entrant.id, club.now)["own"]["results"]
    assert result["status"] == status
    review(game := store.load_one(board.id))
    page = club.browser(entrant).get(f"/g/{game.id}/review").text
    assert f"{words} · " in page
    assert "Out of time" not in page
    events = timeline(game, view(game, SPECTATOR, club.now))
    assert "ran out of time" not in [event.what for event in events]
