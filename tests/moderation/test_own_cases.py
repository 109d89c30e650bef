"""Only a superuser judges what touches their own party, challenge or reports."""

import pytest
from django.contrib.auth.models import Group, User

from games import models
from games.engine.parties.commands import Finish, NextRound
from games.moderation.actions import cases
from games.parties.actions import commands
from games.play.actions import invitations
from games.records.actions import challenges
from tests.support import overtaken as o
from tests.support.staff import act, act_url, log, text_of, url_of


@pytest.fixture
def mo(club):
    player = club.account("Mo")
    User.objects.filter(pk=player.user_id).update(is_staff=True)
    player.user.groups.add(Group.objects.get(name="Moderators"))
    return player


def check_left_to_a_superuser(club, mo, acts):
    browser = club.browser(mo)
    for subject, name in acts:
        assert act_url(subject, name) not in browser.get(url_of(subject)).text
        assert "You have a part in this" in text_of(act(browser, subject, name))
    assert log() == []
    User.objects.filter(pk=mo.user_id).update(is_superuser=True)
    assert [act(browser, subject, name).status_code for subject, name in acts] == [302] * len(acts)


@pytest.mark.parametrize("hosting", [False, True])
def test_a_party_that_they_play_in_or_host(club, mo, hosting):
    rival, other = club.guest(), club.guest()
    host, entrant = (mo, other) if hosting else (other, mo)
    party = o.party_of(club, host, entrant, rival)
    commands.perform(party.id, host.person, NextRound(1), club.now)
    board, row = rival.seats.get().game, models.Party.objects.get()
    check_left_to_a_superuser(club, mo, [(board, "abort")])
    User.objects.filter(pk=mo.user_id).update(is_superuser=False)
    assert "You have a part in this" in text_of(act(club.browser(mo), row, "end"))
    # A host who does not play is nobody's rival.
    for subject, name in [(rival, "reset-name"), (rival, "ban"), (other, "ban")]:
        answer = act(club.browser(mo), subject, name)
        assert answer.status_code == 302 if hosting else "You have a part" in text_of(answer)


def test_a_party_that_is_over_is_no_bar(club, mo):
    host, rival = club.guest(), club.guest()
    commands.perform(o.party_of(club, host, mo, rival).id, host.person, Finish(), club.now)
    assert act(club.browser(mo), rival, "ban").status_code == 302


@pytest.mark.parametrize("closed", [False, True])
def test_the_player_who_reported_them(club, mo, closed):
    reporter = club.guest()
    cases.report(club.race({mo: 1, reporter: 1}).id, reporter.id, mo.id, "name", "", club.now)
    if closed:
        cases.close(mo.reports.all(), "upheld", club.now)
    check_left_to_a_superuser(club, mo, [(reporter, "reset-name"), (reporter, "ban")])


def test_their_invitation_their_challenge_and_a_report_from_their_race(club, mo):
    bo, cy = club.guest(), club.guest()
    race = club.race({bo: 1, mo: 2, cy: 3})
    report = cases.report(race.id, cy.id, bo.id, "cheating", "", club.now)
    invitation = invitations.invite(bo.person, o.DUEL, mo.id, club.now).game
    attempt = challenges.attempt(o.set_challenge(club, mo)(), cy.person, club.now).game
    acts = [(report, "uphold"), (invitation, "abort"), (attempt, "abort")]
    check_left_to_a_superuser(club, mo, acts)
