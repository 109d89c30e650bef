"""Asking a rival to play: crossed invitations, refusals, and how often one may ask."""

import pytest

from games import models
from games.accounts.actions.erasing import erase
from games.play.actions import deadlines
from tests.inbox.test_items import Friend
from tests.inbox.test_items import friends as friends
from tests.inbox.test_items import rivals as rivals

FORTNIGHT = 14 * 24 * 60 * 60


def ask_and_cancel(club, sender, rival, played=None):
    """By an invitation, or by a rematch of the game `played`. Returns whether it was allowed."""
    club.now += 1
    if played:
        answer = sender.post(f"/games/{played}/commands", type="rematch")
    else:
        answer = sender.invite(rival)
    if answer.status_code != 403:
        sender.send(answer.json()["rematch" if played else "id"], "leave")
    return answer.status_code != 403


@pytest.mark.parametrize("by_rematch", [False, True])
def test_three_cancelled_offers_are_the_most_in_a_fortnight(club, rivals, by_rematch):
    ana, ben = rivals
    played = models.Game.objects.get().id if by_rematch else None
    assert [ask_and_cancel(club, ana, ben, played) for _ in range(4)] == [True] * 3 + [False]
    assert ana.invite(ben).status_code == 403
    assert "They have not answered, but can invite you." in ana.browser.get("/").text
    club.now += FORTNIGHT
    assert ask_and_cancel(club, ana, ben, played)


def test_the_rematch_of_a_larger_race_cannot_pester_either(club, friends):
    ana, ben = friends
    race = club.race({ana.player: 1, ben.player: 2, Friend(club, "Cy").player: 3}).id
    assert [ask_and_cancel(club, ana, ben, race) for _ in range(4)] == [True] * 3 + [False]


def test_the_count_starts_again_when_the_rival_asks(club, rivals):
    ana, ben = rivals
    for _ in range(3):
        ask_and_cancel(club, ana, ben)
    assert ask_and_cancel(club, ben, ana)
    assert ask_and_cancel(club, ana, ben)
    erase(ben.player, club.now)
    assert not models.UnansweredOffer.objects.exists()


def test_a_refusal_stands_in_the_place_of_the_button(club, rivals):
    ana, ben = rivals
    ben.send(ana.invite(ben).json()["id"], "decline")
    for path in ("/", f"/players/{ben.id}"):
        page = ana.browser.get(path).text
        assert "They declined, but can invite you." in page
        assert "Play again" not in page
    assert "Play again" in ben.browser.get("/").text


def test_whoever_declined_last_can_always_invite(club, rivals):
    ana, ben = rivals
    for sender, rival in [(ana, ben), (ben, ana), (ana, ben)]:
        club.now += 1
        rival.send(sender.invite(rival).json()["id"], "decline")
        assert sender.invite(rival).status_code == 403


def test_inviting_somebody_who_has_invited_you_leads_to_their_game(rivals):
    ana, ben = rivals
    game, crossed = ana.invite(ben).json()["id"], ben.invite(ana)
    assert (crossed.status_code, crossed.json()["id"]) == (200, game)
    assert (ana.inbox(), ben.inbox()) == ([], [("offer", None)])


@pytest.mark.parametrize(("pace", "told"), [("slow", [("result", None)]), ("live", [])])
def test_the_sender_hears_when_a_slow_link_or_rematch_lapses(club, friends, pace, told):
    ana, ben = friends
    ben.post("/games", mode="swap", pace=pace)
    game = club.table("swap", ana.player, ben.player, pace=pace).id
    ben.send(game, "resign")
    ana.get(f"/games/{game}")
    ana.send(game, "rematch")
    deadlines.settle_due(club.now + FORTNIGHT)
    assert ana.inbox() == ben.inbox() == told
