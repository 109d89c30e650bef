import json
import re
from uuid import uuid4

import pytest

from games import engine, models, store
from games.accounts.actions.tokens import issue_token
from games.moderation.actions import acts as moderation
from games.moderation.actions import cases
from games.play.actions import commands
from games.staff.orders import Order, carry_out
from tests.support.staff import (
    GAMES,
    act,
    act_url,
    confirmation,
    listed,
    log,
    staff_in,
    text_of,
    url_of,
)
from tests.support.visitors import body_of

REPORTS = "/admin/games/report/"


@pytest.mark.parametrize(
    ("groups", "seeing", "acting"),
    [([], 403, 403), (["Reviewers"], 200, 403), (["Moderators"], 200, 302)],
)
def test_seeing_and_acting_are_separate_permissions(club, groups, seeing, acting):
    ada = club.guest()
    game, clerk = club.table("solo", ada), staff_in(*groups)
    for url in (GAMES, url_of(game), url_of(ada), REPORTS, f"{GAMES}export/games.csv"):
        assert clerk.get(url).status_code == seeing
    assert ("in play" in text_of(clerk.get("/admin/"))) == (seeing == 200)
    assert (act_url(game, "abort") in clerk.get(url_of(game)).text) == (acting == 302)
    assert act(clerk, game, "abort").status_code == acting
    assert store.load_one(game.id).ended == (acting == 302)


def test_a_player_is_sent_to_sign_in(club):
    browser = club.browser(club.account("Ada"))
    for url in (GAMES, f"{GAMES}export/games.csv"):
        assert browser.get(url).url.startswith("/admin/login/")


def test_an_act_needs_confirming_and_a_reason_and_happens_once(club, boss):
    game = club.table("solo", club.guest())
    assert "Reason" in text_of(boss.get(act_url(game, "abort") + "?reason=x"))
    assert "Give a reason" in text_of(act(boss, game, "abort", "  "))
    assert "Give a reason" in text_of(act(boss, game, "abort", "\x07"))
    assert "at most 500" in text_of(act(boss, game, "abort", "x" * 501))
    assert not store.load_one(game.id).ended
    act(boss, game, "abort", "Stuck.")
    assert store.load_one(game.id).end_reason == "staff"
    assert "This game is over" in text_of(act(boss, game, "abort"))
    assert log() == [("boss", "abort", game.id, None, "Stuck.")]


def test_every_act_that_is_sent_twice_is_done_and_logged_once(club, boss):
    ada, bo = club.account("Ada"), club.account("Bo")
    rated, playing = club.race({ada: 1, bo: 2}, rated=True), club.table("duel", ada, bo)
    first, second = (
        cases.report(rated.id, bo.id, ada.id, r, "", club.now) for r in ("name", "other")
    )
    acts = {"abort": playing, "void": rated, "uphold": first, "dismiss": second}
    acts |= {"reset-name": ada, "ban": ada, "unban": ada}
    forms = {name: confirmation(boss, subject, name) for name, subject in acts.items()}
    for name, subject in acts.items():
        boss.post(act_url(subject, name), forms[name])
        page = boss.post(act_url(subject, name), forms[name], follow=True)
        assert [message.level_tag for message in page.context["messages"]] == ["success"], name
    # Sent again much later, as from a tab that was left open.
    boss.post(act_url(ada, "ban"), forms["ban"])
    assert not models.Player.objects.get(id=ada.id).banned
    assert [entry[1] for entry in log()] == [name.replace("-", "_") for name in acts]


def test_an_order_that_loses_the_race_with_its_twin_succeeds(club):
    ada, order = club.guest(), Order("boss", "Rude.", club.now, uuid4())

    def overtaken(player, order):
        moderation.ban(player, order)
        moderation.ban(player, order)

    carry_out(overtaken, ada, order)
    assert len(log()) == 1


def test_voiding_gives_the_ratings_back(club, boss):
    game = club.race({club.account("Ada"): 1, club.account("Bo"): 2}, rated=True)
    act(boss, game, "void", "Agreed beforehand.")
    assert [round(row.rating) for row in models.Rating.objects.all()] == [1500, 1500]
    assert "no rated result" in text_of(act(boss, game, "void"))
    assert log() == [("boss", "void", game.id, None, "Agreed beforehand.")]


def test_a_void_game_is_void_on_every_page_and_export(club, boss):
    ada = club.account("Ada")
    game = club.race({ada: 1, club.account("Bo"): 2}, rated=True)
    act(boss, game, "void")
    for url in (GAMES, url_of(game), url_of(ada)):
        page = boss.get(url)
        assert "Void" in text_of(page)
        assert not re.search("Won|Rated race|<b><bdi>Ada</bdi></b>,", page.text), url
    assert (listed(boss, GAMES, rated="yes"), listed(boss, GAMES, rated="void")) == ([], [game.id])
    for what in ("games", "guesses"):
        lines = body_of(boss.get(f"{GAMES}export/{what}.jsonl")).splitlines()
        assert {json.loads(line)["voided"] for line in lines} == {True}


def test_a_ban_in_a_game_is_not_called_a_resignation(club, boss):
    cheat = club.guest("Cheat")
    game = club.table("duel", club.guest(), cheat)
    club.send(game, store.load_one(game.id).seats[0], engine.SetCode(1, "GPOB"))
    club.guess(game, cheat, "RRRR")
    act(boss, cheat, "ban")
    page = text_of(boss.get(url_of(game)))
    for words in ("A player was banned", "Cheat 0 Banned", "Cheat was banned"):
        assert words in page
    assert "resigned" not in page.lower()


def test_a_reset_name_is_kept_for_the_report_that_named_it(club, boss):
    ada, rude = club.guest(), club.account("Rude Word")
    game = club.table("duel", ada, rude)
    report = cases.report(game.id, ada.id, rude.id, "name", "", club.now)
    club.now += 1
    act(boss, rude, "reset-name")
    assert store.load_one(game.id).seats[1].person.name != "Rude Word"
    assert "then named Rude Word" in text_of(boss.get(url_of(report)))
    assert "already one that staff gave" in text_of(act(boss, rude, "reset-name"))
    assert log() == [("boss", "reset_name", None, rude.id, "For a test.")]
    rude.refresh_from_db()
    assert re.findall("“.(.*?).”", rude.staff_actions.get().detail) == ["Rude Word", rude.name]


def test_a_ban_frees_rivals_and_seats_and_an_unban_lets_the_player_back(club, boss):
    ada, cheat = club.guest(), club.guest()
    issue_token(cheat, club.now)
    duel, solo = club.table("duel", ada, cheat), club.table("solo", cheat)
    offer = commands.create_game(cheat.person, engine.choose_options("race", lobby=True), club.now)
    cases.report(duel.id, ada.id, cheat.id, "cheating", "", club.now)
    browser = club.browser(cheat)

    def start_a_game():
        return browser.post("/api/v1/games", {"mode": "solo"}, "application/json").status_code

    act(boss, cheat, "ban")
    games = store.load([duel.id, solo.id, offer.id])
    assert games[duel.id].winners == (0,)
    assert (games[offer.id].status, games[solo.id].status) == ("aborted", "playing")
    assert not cheat.tokens.exists()
    assert cheat.reports.get().status == "upheld"
    assert cheat.staff_actions.get().detail == "Games left: 2. Reports upheld: 1."
    assert start_a_game() == 403
    assert "already banned" in text_of(act(boss, cheat, "ban"))
    act(boss, cheat, "unban")
    assert start_a_game() == 201
    assert [entry[1] for entry in log()] == ["ban", "unban"]


def test_a_bot_cannot_be_banned(club, boss):
    commands.create_game(club.guest().person, engine.choose_options("race"), club.now, "easy")
    assert "to a bot" in text_of(act(boss, models.Player.objects.get(bot="easy"), "ban"))
    assert log() == []


def test_history_and_the_log_cannot_be_edited(club, boss):
    ada = club.guest("Ada")
    act(boss, ada, "ban", "As written.")
    entry = models.StaffAction.objects.get()
    boss.post(url_of(entry), {"reason": "Rewritten.", "_save": ""})
    boss.post(url_of(ada), {"name": "Rewritten", "_save": ""})
    deleting = {"action": "delete_selected", "_selected_action": entry.pk, "post": "yes"}
    boss.post("/admin/games/staffaction/", deleting)
    assert boss.post(url_of(entry).replace("change", "delete"), {"post": "yes"}).status_code == 404
    assert log() == [("boss", "ban", None, ada.id, "As written.")]
    assert models.Player.objects.get(pk=ada.pk).name == "Ada"


def test_the_queue_is_oldest_first_and_shrinks(club, boss):
    ada, bo = club.guest(), club.guest()
    game = club.table("duel", ada, bo)
    first, second = (
        cases.report(game.id, ada.id, bo.id, reason, "", club.now + delay)
        for delay, reason in enumerate(["name", "stalling"])
    )
    assert listed(boss, REPORTS) == [first.id, second.id]
    assert act(boss, first, "dismiss", "A fine name.").url == url_of(second)
    assert "already closed" in text_of(act(boss, first, "uphold"))
    assert listed(boss, REPORTS) == [second.id]
    assert listed(boss, REPORTS, status="dismissed") == [first.id]
    assert listed(boss, REPORTS, status="all") == [first.id, second.id]
    assert log() == [("boss", "dismiss", game.id, bo.id, "A fine name.")]


def test_a_closed_report_says_by_whom_and_why(club, boss):
    ada, bo = club.guest(), club.guest()
    game = club.table("duel", ada, bo)
    first, second = (
        cases.report(game.id, ada.id, bo.id, r, "", club.now) for r in ("name", "other")
    )
    act(boss, first, "dismiss", "A fine name.")
    act(boss, bo, "ban", "Owned up.")
    assert "Dismissed by boss Because A fine name." in text_of(boss.get(url_of(first)))
    assert "Upheld by boss, with a ban Because Owned up." in text_of(boss.get(url_of(second)))
