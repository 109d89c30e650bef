"""Parties that a leader holds for a club."""

import pytest

from games import models
from tests.support.club_work import call, errands, hold_party, progress_file

pytestmark = pytest.mark.slow


def test_members_find_the_party_and_play_under_their_own_names(group, club):
    zoe, outsider = group.join("Zoe"), club.guest()
    call(group, zoe, "POST", "/parties", 403, club=group.id)
    call(group, outsider, "POST", "/parties", 404, club=group.id)
    call(group, outsider, "POST", "/parties", 400, title="Mine")
    party = call(group, group.leader, "POST", "/parties", club=group.id, title=" <b>Friday ")
    assert (party["club"], party["title"]) == (group.id, "<b>Friday")
    (errand,) = errands(group, zoe)
    assert (errand["title"], errands(group, group.leader)) == ("<b>Friday", [])
    door = group.browser(zoe).get(errand["link"]).text
    assert "&lt;b&gt;Friday" in door
    assert 'name="name"' not in door
    commands = f"/parties/{party['id']}/commands"
    assert call(group, zoe, "POST", commands, type="join", name="Batman")["own"]["name"] == "Zoe"
    assert errands(group, zoe) == []
    assert group.browser(group.leader).get(f"/p/{party['id']}/qr.svg").status_code == 200


def test_results_stay_with_the_club_and_playing_again_keeps_the_title(group):
    zoe = group.join("Zoe")
    party = hold_party(group, {zoe: 2}, title="Week one")
    assert errands(group, group.join("Late")) == []
    again = call(group, group.leader, "POST", f"/parties/{party}/commands", type="again")
    assert models.Party.objects.get(id=again["next_party"]).title == "Week one"
    for path in (group.page, f"{group.page}/parties"):
        assert f"/p/{party}" in group.browser(zoe).get(path).text


def test_a_card_members_own_party_is_not_announced_and_earns_nothing(group):
    zoe, liam = group.pupils("Zoe", "Liam")
    party = call(group, zoe, "POST", "/parties")["id"]
    assert errands(group, liam) == []
    call(group, liam, "POST", f"/parties/{party}/commands", type="join")
    call(group, zoe, "POST", f"/parties/{party}/commands", type="next", round=1)
    assert party not in group.browser(group.leader).get(group.page).text
    assert progress_file(group)["Liam"]["party_points"] == ""
