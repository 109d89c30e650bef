"""Pages under settings that a browser imposes."""

from itertools import pairwise


def test_forced_dark_mode_repaints_nothing_of_the_light_theme(visit):
    page = visit("/rules", dark=True)
    page.get_by_role("button", name="Dark theme").click()
    example = page.locator("#example")
    before = example.screenshot()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert example.screenshot() == before


def test_the_header_fits_a_phone_at_twice_the_default_font(visit):
    page = visit("/rules", viewport={"width": 320, "height": 568})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.reload()
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
    boxes = [link.bounding_box() for link in page.locator(".site-header nav a").all()]
    for first, second in pairwise(boxes):
        assert second["y"] > first["y"] or second["x"] - first["x"] - first["width"] > 12
    assert page.locator(".site-header").evaluate("(header) => header.scrollWidth") == 320
