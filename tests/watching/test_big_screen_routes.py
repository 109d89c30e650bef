"""What the server sends to a big screen in a player's browser."""

import json

import pytest

from games.engine import SetCode
from tests.support.games import breaking_duel, rows_of


def test_a_makers_page_route_and_outlook_have_no_code(club):
    ada, bo = club.guest(), club.guest()
    game = club.table("duel", ada, bo, role="maker")
    club.send(game, ada, SetCode(1, "GPOB"))
    club.guess(game, bo, "RROO")
    maker, breaker = club.browser(ada), club.browser(bo)
    for path in (f"/g/{game.id}", f"/api/v1/games/{game.id}"):
        assert b"GPOB" in maker.get(path).content
        shown = maker.get(f"{path}?tv=1").content
        assert (b"RROO" in shown, b"GPOB" in shown) == (True, False)
    outlook = f"/api/v1/games/{game.id}/outlook?tv=1"
    assert [len(each.get(outlook).json()["boards"]) for each in (maker, breaker)] == [1, 0]


@pytest.mark.slow
def test_a_makers_socket_is_a_spectators_and_does_not_make_them_present(server):
    game, maker, breaker = breaking_duel(server, "GPOB")
    with maker.connect(f"/ws/games/{game}?tv=1") as screen, breaker.socket(game) as playing:
        screen.state()
        assert screen.next("presence", lambda frame: 1 in frame["online"])["online"] == [1]
        playing.send("reaction", reaction="oops")
        playing.send("draft", code="RR__")
        assert screen.next("draft")["code"] == "RR__"
        playing.command("guess", round=1, row=1, code="RROO")
        assert screen.state(rows_of)["you"] is None
    assert "GPOB" not in json.dumps(screen.frames)
    assert "reaction" not in {frame["type"] for frame in screen.frames}
