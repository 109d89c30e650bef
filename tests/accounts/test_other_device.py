"""The link that makes another browser the same guest."""

import pytest

from games import models
from games.moderation.actions import acts
from games.staff.orders import Order
from tests.support.visitors import Visitor, account, complaint

pytestmark = pytest.mark.usefixtures("club")
USE = "/account/device/use"


def guest(name):
    visitor = Visitor()
    visitor.rename(name)
    return visitor


def link_of(visitor):
    return visitor.post("/account/device").context["link"]


def confirm(visitor, link):
    visitor.get(USE)
    return visitor.post(USE, {"link": link, "confirmed": "true"})


def test_a_link_needs_confirming_and_is_good_for_one_browser():
    ana, tablet, thief = guest("Ana"), Visitor(), Visitor()
    link = link_of(ana)
    address, code = link.split("#")
    assert address.endswith(USE)
    assert code not in str(models.DeviceLink.objects.values())

    assert tablet.post(USE, {"link": link}).context["owner"] == ana.player
    assert tablet.player is None
    assert [confirm(tablet, link).status_code for _ in range(2)] == [302, 302]
    assert tablet.player == ana.player
    assert "has been used" in complaint(confirm(thief, link))
    assert thief.player is None


def test_opening_it_in_the_same_browser_does_not_use_it_up():
    ana, tablet = guest("Ana"), Visitor()
    link = link_of(ana)
    confirm(ana, link)
    confirm(tablet, link)
    assert tablet.player == ana.player


def test_the_guest_who_was_there_is_merged_on_all_their_devices():
    ana, bo, bos_other = guest("Ana"), guest("Bo"), Visitor()
    confirm(bos_other, link_of(bo))
    games = {each.create(mode="solo") for each in (ana, bo)}
    bos_link = link_of(bo)
    confirm(bo, link_of(ana))
    assert ana.history() == bo.history() == bos_other.history() == games
    assert "has been used" in complaint(confirm(Visitor(), bos_link))


def ban(visitor, now):
    acts.ban(visitor.player, Order("boss", "Rude.", now))


@pytest.mark.parametrize(
    "event",
    [
        lambda ana, club: setattr(club, "now", club.now + 600),
        lambda ana, club: link_of(ana),
        lambda ana, club: ana.sign_up("Ana"),
        lambda ana, club: account("Anna") and ana.sign_in("Anna"),
        lambda ana, club: ana.delete_identity(),
        lambda ana, club: ban(ana, club.now),
    ],
    ids=["ten minutes", "a new link", "signing up", "signing in", "deletion", "a ban"],
)
def test_what_ends_a_link(club, event):
    ana, tablet = guest("Ana"), Visitor()
    link = link_of(ana)
    event(ana, club)
    assert "Make a new one" in complaint(confirm(tablet, link))
    assert tablet.player is None


def test_accounts_and_banned_guests_neither_make_nor_use_one(club):
    link, member, banned = link_of(guest("Ana")), account("Cy"), guest("Bo")
    ban(banned, club.now)
    assert "Sign out first" in complaint(confirm(member, link))
    assert "banned" in complaint(confirm(banned, link))
    assert "banned" in complaint(banned.post("/account/device"))
    assert member.post("/account/device").status_code == 302
    assert list(models.DeviceLink.objects.values_list("used_by", flat=True)) == [""]


def subscribe(visitor, endpoint):
    """Only stored: nothing here sends a push."""
    visitor.player.push_subscriptions.create(endpoint=endpoint, created_at="2030-01-01T00:00Z")
    session = visitor.session
    session["push"] = endpoint
    session.save()


def endpoints():
    return set(models.PushSubscription.objects.values_list("endpoint", flat=True))


@pytest.mark.parametrize("way", ["sign_up", "sign_in"])
def test_a_linked_browser_is_no_way_into_an_account_or_its_notifications(way):
    ana, tablet = guest("Ana"), Visitor()
    confirm(tablet, link_of(ana))
    subscribe(ana, "phone")
    subscribe(tablet, "tablet")
    if way == "sign_in":
        account("Anna")
    getattr(ana, way)("Anna")
    assert (ana.player.name, tablet.player, endpoints()) == ("Anna", None, {"phone"})


def test_a_new_password_ends_the_other_browsers_notifications():
    ana, tablet = account("Ana"), Visitor()
    tablet.sign_in("Ana")
    subscribe(ana, "phone")
    subscribe(tablet, "tablet")
    new = dict.fromkeys(("new_password1", "new_password2"), "quince jam 12")
    ana.post("/account/password", {"password": "plum tart 47", **new})
    assert endpoints() == {"phone"}
