"""The labels on a bar of chances."""

import pytest
from playwright.sync_api import expect

from tests.support.reviews import play

pytestmark = pytest.mark.slow

CUT_SHORT = "(labels) => labels.filter((label) => label.scrollWidth > label.clientWidth).length"


def test_a_label_is_never_cut_short(visit, server):
    ana, ben = server.guest("Ana"), server.guest("Ben")
    game = ana.create(mode="duel", role="maker", pace="slow")["id"]
    ben.send(game, "join")
    ana.send(game, "set_code", round=1, code="ROGY")
    play(ben, game, ["BBBB"])
    page = visit(f"/g/{game}", viewport={"width": 1280, "height": 720})
    expect(page.locator(".chances.finish")).to_contain_text("18%")
    assert page.locator(".share-label").evaluate_all(CUT_SHORT) == 0
    for percentage in ("18%", "65%"):
        expect(page.get_by_text(percentage, exact=True)).to_be_in_viewport(ratio=1)
