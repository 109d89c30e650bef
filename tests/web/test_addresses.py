import pytest

from games.engine import Rules
from games.records.actions import challenges
from tests.support.visitors import PASSWORD, Visitor, account


def test_every_page_opens_from_a_link_that_was_passed_on_carelessly(club):
    ada = club.guest()
    game = club.race({ada: 1, club.guest(): 2})
    challenge = challenges.set_challenge(ada.person, Rules(), "GPOB", club.now)
    browser = club.browser()
    pages = (f"/g/{game.id}", f"/g/{game.id}/review", f"/c/{challenge.id}", f"/players/{ada.id}")
    for page in (*pages, "/daily", "/watch", "/leaderboard", "/account/sign-in"):
        for link in (page.upper(), *(page + end for end in (".", ")", "/", "%20", ").", "。"))):
            assert browser.get(link).url == page
    assert browser.get(f"/G/{game.id}/?tv=1.").url == f"/g/{game.id}?tv=1"


def test_a_reset_link_keeps_the_capitals_that_name_its_account(club):
    assert club.browser().get("/account/reset/MQ/abc-12).").url == "/account/reset/MQ/abc-12"


@pytest.mark.parametrize("link", ["/Nowhere.", "/api/v1/ME", "/api/v1/me/", "/%2Fexample.org/"])
def test_what_is_no_page_is_still_not_found(club, link):
    assert club.browser().get(link).status_code == 404


@pytest.mark.parametrize(
    ("came_from", "back"),
    [
        ("http://testserver/c/abc", "/c/abc"),
        ("http://testserver/g/abc", "/g/abc"),
        ("http://testserver/rules", "/account"),
        ("http://example.org/g/abc", "/account"),
        ("http://[", "/account"),
    ],
)
def test_signing_in_leads_back_to_the_challenge_or_invitation(db, came_from, back):
    account("Ada")
    visitor = Visitor()
    page = visitor.get("/account/sign-in", headers={"Referer": came_from})
    fields = {"username": "Ada", "password": PASSWORD, "next": page.context["next"]}
    assert visitor.post("/account/sign-in", fields).url == back
