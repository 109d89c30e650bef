"""Pages under settings that a browser imposes."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.home_page import switch_theme


@pytest.mark.slow
def test_forced_dark_mode_repaints_nothing_of_the_light_theme(visit):
    page = visit("/rules", dark=True)
    switch_theme(page)
    example = page.locator("#example")
    before = example.screenshot()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert example.screenshot() == before


@pytest.mark.slow
def test_the_header_fits_a_phone_at_twice_the_default_font(visit):
    page = visit("/rules", viewport={"width": 320, "height": 568})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.reload()
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
    links = page.locator(".site-header nav").get_by_role("link")
    expect(links).to_have_text(["Watch"])
    expect(page.locator(".site-footer").get_by_role("link", name="How to play")).to_be_visible()
    boxes = [
        link.bounding_box() for link in page.locator(".site-header :is(a, summary):visible").all()
    ]
    for first, second in pairwise(boxes):
        assert second["y"] > first["y"] or second["x"] - first["x"] - first["width"] >= 0
    assert page.locator(".site-header").evaluate("(header) => header.scrollWidth") == 320
