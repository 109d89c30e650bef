"""The frame around every page, the rules, and the error pages."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.home_page import open_settings
from tests.browser.sources import serve_sources

LIGHT, DARK = "color(srgb 0.960784 0.945098 0.909804)", "color(srgb 0.0823529 0.0901961 0.0862745)"


def test_the_theme_follows_the_system_until_one_is_chosen(visit):
    page = visit("/rules", dark=True)
    body, switch = page.locator("body"), page.get_by_role("button", name="Dark theme")
    expect(body).to_have_css("background-color", DARK)
    open_settings(page)
    switch.click()
    page.goto("/watch")
    open_settings(page)
    expect(body).to_have_css("background-color", LIGHT)
    expect(switch).to_have_attribute("aria-pressed", "false")

    switch.click()
    expect(body).to_have_css("background-color", DARK)
    page.emulate_media(color_scheme="light")
    expect(body).to_have_css("background-color", LIGHT)


@pytest.mark.slow
def test_the_settings_close_on_escape_or_a_tap_elsewhere(visit):
    page = visit("/rules", phone=True)
    opener, digits = page.locator(".site-menu summary"), page.get_by_role("button", name="Digits")
    opener.press("Enter")
    assert_sound(page)
    digits.press("Escape")
    expect(digits).to_be_hidden()
    expect(opener).to_be_focused()
    opener.tap()
    expect(digits).to_be_visible()
    page.touchscreen.tap(4, 600)
    expect(digits).to_be_hidden()


def test_the_rules_score_their_example(visit):
    page = visit("/rules")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("main")).to_be_focused()
    keys = [well.get_attribute("aria-label") for well in page.locator("#example .keys").all()]
    scores = [(1, 0), (0, 1), (0, 3), (2, 2), (4, 0)]
    assert keys == [f"{exact} exact, {misplaced} misplaced" for exact, misplaced in scores]
    expect(page.locator("#example li").first).to_contain_text("256 codes still fit")
    expect(page.locator("#review dt")).to_have_text(["Par", "Loss", "Luck"])
    assert_sound(page)


def test_a_missing_page_leads_home(visit):
    page = visit("/nowhere")
    expect(page.get_by_role("img", name="Error 404")).to_be_visible()
    assert_sound(page)
    page.get_by_role("link", name="Back to the games").click()
    page.wait_for_url("/")


def test_icons_the_manifest_and_the_preview_are_served(visit):
    page = visit("/rules")
    manifest = urljoin(page.url, page.locator("link[rel=manifest]").get_attribute("href"))
    pictures = [
        "/favicon.ico",
        page.locator("link[rel=apple-touch-icon]").get_attribute("href"),
        page.locator("meta[property='og:image']").get_attribute("content"),
        *(urljoin(manifest, icon["src"]) for icon in page.request.get(manifest).json()["icons"]),
    ]
    for picture in pictures:
        assert page.request.get(picture).headers["content-type"].startswith("image/")
    assert "Disallow: /admin/" in page.request.get("/robots.txt").text()


def test_sharing_copies_where_there_is_no_share_sheet_or_clipboard_api(visit):
    page = visit("/rules", permissions=["clipboard-read"])
    shared = serve_sources(page).evaluate("""async () => {
        const { share } = await import("/games/frontend/shared/share.js");
        const clipboard = navigator.clipboard;
        delete Navigator.prototype.clipboard;
        delete Navigator.prototype.share;
        return [await share({ text: "Duel?", url: "http://den/g/1" }), await clipboard.readText()];
    }""")
    assert shared == ["copied", "Duel?\nhttp://den/g/1"]
