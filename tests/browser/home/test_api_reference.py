import pytest
from playwright.sync_api import expect


@pytest.mark.slow
def test_the_reference_shows_the_routes_and_can_try_one(visit):
    page = visit("/api/v1/docs")
    route = page.locator(".opblock", has=page.locator('[data-path="/api/v1/lobby"]'))
    route.locator(".opblock-summary-control").click()
    route.get_by_role("button", name="Try it out").click()
    route.get_by_role("button", name="Execute").click()
    expect(route.locator(".live-responses-table")).to_contain_text("live_count")
