import csv
import zipfile
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.support.clients import Client, Socket
from tests.support.visitors import PASSWORD


def fill_in(page, button, **fields):
    for name, text in fields.items():
        page.locator(f"main [name={name}]").fill(text)
    page.locator("main").get_by_role("button", name=button).click()


def sign_up(page):
    name = f"Zoë 李 {uuid4().hex[:6]}"
    fill_in(page, "Make my account", name=name, password1=PASSWORD, password2=PASSWORD)
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    return name


def socket_of(page, server, game):
    """A socket with this browser's cookies, whose closing a test can see."""
    cookies = "; ".join(f"{c['name']}={c['value']}" for c in page.context.cookies())
    return Socket(f"{server.ws_url}/ws/games/{game}", additional_headers={"Cookie": cookies})


@pytest.mark.slow
def test_a_guest_signs_up_and_finds_their_game_on_another_device(visit, server):
    rival = server.guest("Rival")
    game = rival.create(mode="duel")["id"]
    laptop = visit(f"/g/{game}")
    laptop.get_by_role("button", name="Join").click()
    expect(laptop.locator("[data-phase=setting]")).to_be_visible()
    rival.send(game, "set_code", round=1, code="ROGY")
    expect(laptop.locator("[data-phase=breaking]")).to_be_visible()
    laptop.keyboard.type("RRYY\n")
    expect(laptop.locator(".stage .row.played")).to_have_count(1)
    laptop.goto("/account")
    assert_sound(laptop)
    laptop.get_by_role("link", name="Make an account").click()
    name = sign_up(laptop)

    phone = visit("/account/sign-in?next=/", phone=True)
    fill_in(phone, "Sign in", username=name.upper(), password=PASSWORD)
    waiting = phone.locator("#inbox li", has_text="Rival hid a code for you")
    waiting.get_by_role("link", name="Play").click()
    expect(phone.locator("[data-phase=breaking]")).to_be_visible()
    expect(phone.locator(".stage .row.played")).to_have_count(1)

    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Download").click()
    guesses = zipfile.Path(download.value.path(), "guesses.csv").read_text("utf-8-sig")
    (guess,) = csv.DictReader(guesses.splitlines())
    assert (guess["name"], guess["code"], guess["secret"]) == (name, "RRYY", "")

    with socket_of(laptop, server, game) as here, socket_of(phone, server, game) as there:
        assert here.state()["you"] == there.state()["you"] == 1
        laptop.get_by_role("button", name="Sign out").click()
        assert here.close_code() == 4000
        assert there.command("guess", round=1, row=2, code="BBBB")["type"] == "ack"
    expect(phone.locator(".stage .row.played")).to_have_count(2)


@pytest.mark.slow
def test_tokens_and_deletion_end_sockets_and_every_page_is_sound(visit, server):
    page = visit("/account/sign-up")
    fill_in(page, "Make my account", name="Glass Owl", password1="short", password2="other")
    expect(page.get_by_role("alert")).to_have_count(3)
    assert_sound(page)
    sign_up(page)
    assert_sound(page)

    page.get_by_role("link", name="Manage tokens").click()
    fill_in(page, "Make a token", label="My bot")
    bot = Client(server, page.locator("#token").inner_text())
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert_sound(page)
    page.reload()
    expect(page.locator("#token")).to_have_count(0)
    game = bot.create(mode="solo")["id"]
    with bot.socket(game) as program, socket_of(page, server, game) as own:
        assert program.state()["you"] == own.state()["you"] == 0
        page.get_by_role("button", name="Revoke My bot").click()
        assert program.close_code() == 4401
        assert own.command("guess", round=1, row=1, code="RRRR")["type"] == "ack"

        page.goto("/account/delete")
        assert_sound(page)
        page.get_by_label("I understand").check()
        fill_in(page, "Delete for good", password=PASSWORD)
        assert own.close_code() == 4000
    page.get_by_role("link", name="Sign in").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Sign in")
    assert_sound(page)
