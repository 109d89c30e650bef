"""Cards: making them from a list, and signing in with one on a browser that may be shared."""

import pytest

from games.access import limits
from games.clubs.actions import cards, members
from games.clubs.actions.joining import MOST_MEMBERS
from games.engine.refusals import BadRequest, Stale
from games.models import Member, Player


def who(browser):
    return browser.get("/api/v1/me").json().get("player", {}).get("name")


def codes_on(page):
    return [card.code for card, _ in page.context["cards"]]


@pytest.fixture
def zoe(group):
    return group.pupils("Zoe")[0]


def test_a_list_makes_nothing_until_it_is_confirmed_and_nothing_twice(group, zoe):
    leader, address = group.browser(group.leader), f"{group.page}/list"
    preview = leader.post(address, {"text": "Name\n<b>Liam\nzoe\nMs Okafor\n<B>LIAM"}).context
    assert preview["names"] == ["<b>Liam", "Ms Okafor"]
    assert [entry.line for entry, _ in preview["refused"]] == [3, 5]
    assert Member.objects.count() == 2
    form = {"do": "make", "name": preview["names"], "key": preview["key"]}
    first, second = leader.post(address, form), leader.post(address, form)
    assert codes_on(first) == codes_on(second)
    assert len(set(codes_on(first))) == 2
    assert Member.objects.count() == 4
    assert "&lt;b&gt;Liam" in first.text
    assert "no-store" in first["Cache-Control"]


def test_a_list_that_cannot_be_made_whole_makes_nobody(group):
    with pytest.raises(BadRequest, match="room for only 199 more"):
        group.pupils(*(f"Pupil {n}" for n in range(MOST_MEMBERS)))
    with pytest.raises(BadRequest, match="Name 2: This name is in the list twice"):
        group.pupils("Zoe", "ZOE")
    assert Player.objects.filter(card_club=group.club).count() == 0


def test_the_preview_refuses_more_names_than_a_club_holds(group):
    text = "\n".join(f"Pupil {n}" for n in range(MOST_MEMBERS + 1))
    page = group.browser(group.leader).post(f"{group.page}/list", {"text": text})
    assert "room for only 199 more" in page.text


def test_a_code_may_be_typed_in_any_way(group, zoe):
    code = group.codes[zoe.id]
    for typed in (code.lower(), code.replace(" ", "-"), f"https://x/card#{code.replace(' ', '')}"):
        browser = group.browser()
        assert browser.post("/card", {"code": typed}).url == group.page
        assert who(browser) == "Zoe"


def test_a_card_warns_about_a_guests_games_and_merges_nobody(group, club, zoe):
    guest = club.guest("Ana")
    club.table("solo", guest)
    browser, form = club.browser(guest), {"code": group.codes[zoe.id]}
    assert "lose their games" in browser.post("/card", form).text
    assert who(browser) == "Ana"
    browser.post("/card", form | {"confirmed": "true"})
    assert (who(browser), zoe.seats.count(), guest.seats.count()) == ("Zoe", 0, 1)


def test_a_card_signs_the_leader_out(group, zoe):
    browser = group.browser(zoe)
    group.leader.user.set_password("plum tart 47")
    group.leader.user.save()
    browser.post("/account/sign-in", {"username": "Ms Okafor", "password": "plum tart 47"})
    assert who(browser) == "Ms Okafor"
    browser.post("/card", {"code": group.codes[zoe.id]})
    assert browser.get(f"{group.page}/invite").status_code == 403
    browser.post("/card/out")
    assert who(browser) is None


def test_a_shared_browser_forgets_a_card_after_an_hour_unused(group, club, zoe):
    shared, own = group.browser(), group.browser(zoe)
    shared.post("/card", {"code": group.codes[zoe.id]})
    club.now += 3000
    shared.head("/card")
    club.now += 3000
    assert who(shared) == "Zoe"
    club.now += 600
    assert (who(shared), who(own)) == (None, "Zoe")


def test_a_new_card_ends_the_old_one_and_its_browsers(group, club, zoe):
    browser, key = group.browser(zoe), cards.new_key(group.member(zoe))
    new = cards.replace_card(group.id, group.leader, zoe.id, club.now, key)
    assert cards.replace_card(group.id, group.leader, zoe.id, club.now, key) == new
    assert who(browser) is None
    assert "No card has that code" in browser.post("/card", {"code": group.codes[zoe.id]}).text
    browser.post("/card", {"code": new.code})
    assert who(browser) == "Zoe"
    cards.replace_card(group.id, group.leader, zoe.id, club.now)
    with pytest.raises(Stale):
        cards.replace_card(group.id, group.leader, zoe.id, club.now, key)


def test_removing_a_card_member_erases_them(group, club, zoe):
    browser = group.browser(zoe)
    members.remove(group.id, group.leader, zoe.id, club.now)
    zoe.refresh_from_db()
    assert (zoe.erased, zoe.name, who(browser)) == (True, "Former player", None)


@pytest.mark.slow
def test_one_browsers_wrong_codes_do_not_shut_its_school_out(group, zoe, settings):
    settings.RATE_LIMITS = True
    limits._local_counters.storage.reset()
    careless, right = group.browser(), {"code": group.codes[zoe.id]}
    careless.get("/card")
    for _ in range(20):
        assert careless.post("/card", {"code": "wrong"}).status_code == 200
    assert careless.post("/card", right).status_code == 429
    assert group.browser().post("/card", right).status_code == 302
