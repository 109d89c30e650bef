"""A timed ban keeps a member out of their club only while it lasts."""

from games.moderation.actions import acts
from games.moderation.actions.judging import DAY
from games.staff.orders import Order


def test_a_pupil_keeps_their_place_and_card_through_a_timed_ban(club, group):
    (pupil,) = group.pupils("Pia")
    browser = group.browser(pupil)
    acts.ban(pupil, Order("boss", "Rude.", club.now), DAY)
    assert browser.get(group.page).status_code == 404
    refused = club.browser().post("/card", {"code": group.codes[pupil.id]})
    assert "You are banned from playing until" in refused.text
    club.now += DAY
    acts.end_served_ban(pupil.id, club.now)
    assert group.browser(pupil).get(group.page).status_code == 200
