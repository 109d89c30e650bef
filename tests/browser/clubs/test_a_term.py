"""A short term in a club: two tasks, three parties, and the progress that they add up to."""

import csv
import re
from pathlib import Path
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.support.clients import eventually
from tests.support.games import wrong_code
from tests.support.puzzles import answer_to

pytestmark = pytest.mark.slow

PASSWORD = "a long and quiet corridor"
BOARD_POINTS = """
    SELECT seat.player_id, SUM(game.rows + 1 - board.rows_used) FROM games_game game
    JOIN games_board board ON board.game_id = game.id JOIN games_seat seat ON seat.game_id = game.id
    WHERE game.club_id = ? AND game.party_id IS NOT NULL AND board.status = 'solved' GROUP BY 1
"""


class InBrowser:
    """The API as a page's player, with the same `ok` as a program's client."""

    def __init__(self, page):
        self.page = page

    def ok(self, method, path, json=None):
        cookies = {cookie["name"]: cookie["value"] for cookie in self.page.context.cookies()}
        headers = {"X-CSRFToken": cookies["csrftoken"]}
        answer = self.page.request.fetch(
            f"/api/v1{path}", method=method, data=json, headers=headers
        )
        assert answer.ok, answer.text()
        return answer.json()


def break_code(server, player, game, guesses):
    secret = server.secret(game)
    for row, code in enumerate([wrong_code(secret)] * (guesses - 1) + [secret], 1):
        guess = {"type": "guess", "round": 1, "row": row, "code": code}
        player.ok("POST", f"/games/{game}/commands", json=guess)


def play_party(server, host, party, guesses):
    path = f"/parties/{party}"
    for player in guesses:
        player.ok("POST", f"{path}/commands", json={"type": "join"})
    host.ok("POST", f"{path}/commands", json={"type": "next", "round": 1})
    server.advance(5)
    eventually(lambda: host.ok("GET", path)["phase"] == "breaking")
    for player, count in guesses.items():
        break_code(server, player, player.ok("GET", path)["you"]["game"], count)
    host.ok("POST", f"{path}/commands", json={"type": "finish"})


def solve_two_puzzles(page):
    with page.expect_response("**/tasks/*/puzzle") as dealt:
        page.get_by_role("link", name="Start").tap()
    expect(page.get_by_role("heading", name="Puzzle 1 of 2")).to_be_visible()
    page.keyboard.type(answer_to(dealt.value.json()["puzzle"]))
    page.keyboard.press("Enter")
    with page.expect_response("**/tasks/*/puzzle") as dealt:
        page.get_by_role("button", name="Next puzzle").press("Enter")
    expect(page.get_by_role("heading", name="Puzzle 2 of 2")).to_be_visible()
    page.keyboard.type(answer_to(dealt.value.json()["puzzle"]))
    page.get_by_role("button", name="Check").press("Enter")
    expect(page.locator(".says")).to_contain_text("Your task is done!")


def test_the_progress_page_and_its_file_agree_with_the_boards(visit, server):
    page = visit("/account/sign-up")
    page.locator("[name=name]").fill(f"Teacher {uuid4().hex[:8]}")
    page.locator("[name=password1]").fill(PASSWORD)
    page.locator("[name=password2]").fill(PASSWORD)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    phone = visit("/rules", phone=True)
    leader, zoe, liam = InBrowser(page), InBrowser(phone), server.guest("Liam <i>")
    club = leader.ok("POST", "/clubs", json={"name": "Class 5"})
    home = f"/clubs/{club['id']}"
    zoe.ok("PATCH", "/me", json={"name": "Zoe Quill"})
    for member in (zoe, liam):
        member.ok("POST", "/clubs/join", json={"code": club["join_code"]})

    phone.goto("/")
    page.goto(f"{home}/tasks/new")
    page.get_by_label("How many puzzles").select_option("2")
    page.get_by_role("button", name="Set the task").press("Enter")
    expect(phone.locator("#inbox")).to_contain_text("Solve 2 puzzles")
    # A row that has just arrived ignores taps for a moment, so the page is opened afresh.
    phone.goto("/")
    solve_two_puzzles(phone)

    page.goto(f"{home}/tasks/new")
    page.get_by_label("A code to crack").check()
    page.get_by_label("The code").fill("gpob")
    page.get_by_role("button", name="Set the task").press("Enter")
    expect(page.get_by_role("link", name="Crack a code")).to_contain_text("Done by 0 of 2")
    (code,) = filter(None, (t["challenge"] for t in liam.ok("GET", f"{home}/tasks")["tasks"]))
    for member in (zoe, liam):
        break_code(server, member, member.ok("POST", f"/challenges/{code}/attempts")["id"], 3)

    page.get_by_role("link", name="Host a party").press("Enter")
    page.get_by_label("Title").fill("Week one")
    page.get_by_role("button", name="Open the party").press("Enter")
    page.wait_for_url("**/p/*")
    phone.goto("/")
    expect(phone.locator("#inbox li")).to_contain_text(["Week one"])
    phone.get_by_role("link", name="Join").press("Enter")
    phone.wait_for_url(re.compile(r"\?play=1$"))
    play_party(server, leader, page.url.rpartition("/")[2], {zoe: 2, liam: 5})
    for guesses in ({zoe: 4, liam: 1}, {zoe: 3}):
        party = leader.ok("POST", "/parties", json={"club": club["id"]})["id"]
        play_party(server, leader, party, guesses)

    page.goto(f"{home}/progress")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as a spreadsheet").click()
    text = Path(download.value.path()).read_text("utf-8-sig")
    lines = {line["name"]: line for line in csv.DictReader(text.splitlines())}
    on_boards = dict(server.sql(BOARD_POINTS, club["id"]))
    for name, tasks, points in (("Zoe Quill", 2, 30), ("Liam <i>", 1, 20)):
        line, row = lines[name], page.get_by_role("row", name=name)
        assert (int(line["party_points"]), on_boards[line["player"]]) == (points, points)
        assert (int(line["tasks_done"]), int(line["tasks_set"])) == (tasks, 2)
        expect(row.locator(".weeks b")).to_have_text([f"{tasks} of 2", str(points)])
    assert_sound(page)
