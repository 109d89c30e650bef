"""A teacher prints a class's cards, and two pupils share a tablet."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible_in_both_themes

pytestmark = pytest.mark.slow

PASSWORD = "plum tart 47"
FIRST_NAMES = ("Zoe", "Liam", "Ana", "Chidi", "Dara", "Emil")
SURNAMES = ("Smith", "Ruiz", "Okafor", "Nguyen", "Featherstonehaugh")
REGISTER = "Class 5B\n\nSurname\tFirst name\n" + "\n".join(
    f"{last}\t{first}" for last in SURNAMES for first in FIRST_NAMES
)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def who(page):
    return page.request.get("/api/v1/me").json().get("player", {}).get("name")


def test_from_a_pasted_list_to_two_pupils_on_one_tablet(visit):
    teacher = visit("/account/sign-up?next=/clubs")
    teacher.get_by_label("Name", exact=True).fill("Teacher of 5B")
    teacher.get_by_label("Password", exact=True).fill(PASSWORD)
    teacher.get_by_label("Password again").fill(PASSWORD)
    teacher.get_by_label("Password again").press("Enter")
    teacher.get_by_label("The club’s name").fill("Class 5B")
    press(teacher, "Start a club")
    teacher.get_by_label("Names, one on each line").fill(REGISTER)
    press(teacher, "Check the names")
    press(teacher, "Make 30 cards")
    printed = teacher.locator(".member-cards li")
    expect(printed).to_have_count(30)
    expect(printed.first).to_contain_text("Zoe Smith")
    teacher.wait_for_load_state()
    # Letter is shorter than A4.
    assert len(re.findall(rb"/Type /Page\b", teacher.pdf(format="Letter"))) == 3
    zoe, liam = printed.locator("code").all_inner_texts()[:2]

    tablet = visit(f"/card#{zoe.replace(' ', '')}", phone=True)
    expect(tablet.get_by_label("The code on your card")).to_have_value(zoe)
    press(tablet, "Continue")
    tablet.get_by_role("link", name="Members").press("Enter")
    tablet.wait_for_url("**/members")
    assert_accessible_in_both_themes(tablet)
    tablet.locator("li", has_text="Liam Smith").get_by_role("button").press("Enter")
    tablet.wait_for_url("**/g/*")
    assert who(tablet) == "Zoe Smith"

    tablet.goto("/")
    press(tablet, "Not Zoe Smith?")
    tablet.get_by_label("The code on your card").fill(liam.lower())
    press(tablet, "Continue")
    expect(tablet.locator(".club-waiting")).to_contain_text("Zoe Smith wants to play you")
    assert who(tablet) == "Liam Smith"
    assert tablet.request.get("/api/v1/games?list=mine").json()["items"] == []
