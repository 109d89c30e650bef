"""What the home page and a profile draw for a player who has played before."""

from games import engine
from games.accounts.actions.erasing import erase
from games.inbox import queries as inbox
from games.play.actions import commands, invitations
from games.records.actions import challenges


def test_rivals_come_latest_first_and_leave_out_those_who_cannot_be_asked(club):
    ana, ben, cy, di, ed = (club.guest(name) for name in ("Ana", "Ben", "Cy", "Di", "Ed"))
    for rival, guesses in [(ben, 3), (ben, 3), (di, 3), (ed, 3)]:
        club.duel({ana: 2, rival: guesses})
    club.race({ana: 3, cy: 2}, pegs=5)
    erase(di, club.now)
    invitations.invite(ed.person, engine.choose_options("swap"), ana.id, club.now)

    rivals = club.browser(ana).get("/").context["rivals"]
    assert [(r.player, r.won, r.lost) for r, *_ in rivals] == [(cy, 0, 1), (ben, 2, 0)]
    assert [(asked["mode"], asked["pegs"]) for _, asked, _ in rivals] == [("swap", 5), ("duel", 4)]


def test_a_rival_who_has_been_invited_is_waited_for_and_not_offered_again(club):
    ana, ben = club.guest("Ana"), club.guest("Ben")
    club.duel({ana: 2, ben: 3})
    invitations.invite(ana.person, engine.choose_options("swap"), ben.id, club.now)

    home = club.browser(ana).get("/")
    assert home.context["rivals"] == []
    assert 'Waiting for <bdi translate="no">Ben</bdi>' in home.text


def test_only_a_past_rivals_profile_offers_another_game(club):
    ana, ben, cy = club.guest("Ana"), club.guest("Ben"), club.guest("Cy")
    club.duel({ana: 2, ben: 3})
    browser = club.browser(ana)
    asked = browser.get(f"/players/{ben.id}").context["invitation"]
    assert browser.post("/api/v1/games", asked, "application/json").json()["kept_for"] == [ben.id]
    assert "Play again" not in browser.get(f"/players/{cy.id}").text


def test_every_page_counts_the_inbox_but_a_game_leaves_itself_out(club):
    ana = club.guest("Ana")
    games = [club.table("duel", ana, club.guest()) for _ in range(2)]
    commands.create_game(ana.person, engine.choose_options("solo"), club.now)
    browser = club.browser(ana)
    assert "<title>(2) How to play" in browser.get("/rules").text
    assert "<title>(1) " in browser.get(f"/g/{games[0].id}").text


def test_looking_at_a_challenge_clears_its_attempts_from_the_inbox(club):
    ana = club.guest("Ana")
    browser = club.browser(ana)
    key = browser.post("/api/v1/challenges", {"code": "GPOB"}, "application/json").json()["id"]
    for address in (f"/c/{key}", f"/api/v1/challenges/{key}"):
        friend = club.guest()
        attempt = challenges.attempt(ana.challenges.get(), friend.person, club.now)
        club.solve(attempt.game, friend, 2)
        club.browser(friend).get(address)
        assert inbox.count(ana.id) == 1
        browser.get(address)
        assert inbox.count(ana.id) == 0
