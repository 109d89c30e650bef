"""taps.js, on controls made for the purpose."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.game_page import button
from tests.browser.sources import serve_sources
from tests.support.proxy import Proxy

CONTROLS = """async () => {
    const { act } = await import("/games/frontend/shared/taps.js");
    const { el } = await import("/games/frontend/shared/dom.js");
    window.presses = [];
    const button = (name, action, attributes) => {
        const onclick = () => act(made, () => presses.push(name) && action?.(made));
        const made = el("button", { class: "button", onclick, ...attributes }, name);
        return made;
    };
    const answered = () => new Promise((resolve) => { window.answer = resolve; });
    const peg = button("Peg", null, { "data-rapid": true });
    window.endRound = () => peg.replaceWith(button("New"));
    document.querySelector("main").replaceChildren(
        peg,
        button("Offer", (offer) => offer.replaceWith(button("Withdraw"))),
        button("Slow", answered),
        el("form", { method: "post", action: "/nowhere" }, el("button", {}, "Post")),
    );
}"""


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@contextmanager
def in_an_instant(page):
    """Stops the shield's timer, which is an animation, so that a slow machine cannot outlast it."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    yield
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})


def add_controls(page):
    """The page runs from its sources, so that it and the controls share one copy of taps.js."""
    script = {"body": 'import "/games/frontend/every-page.js";', "content_type": "text/javascript"}
    serve_sources(page).route("**/plain.js", lambda route: route.fulfill(**script))
    page.reload()
    page.evaluate(CONTROLS)


@pytest.fixture
def page(visit):
    page = visit("/rules", phone=True)
    add_controls(page)
    return page


def test_a_finger_presses_only_what_it_has_seen(page):
    with in_an_instant(page):
        page.mouse.dblclick(*centre(button(page, "Offer")))
    assert page.evaluate("presses.splice(0)") == ["Offer"]
    button(page, "Withdraw").tap()
    peg = centre(button(page, "Peg"))
    page.mouse.dblclick(*peg)
    with in_an_instant(page):
        page.evaluate("endRound()")
        page.touchscreen.tap(*peg)
    assert page.evaluate("presses.splice(0)") == ["Withdraw", "Peg", "Peg"]
    button(page, "New").press("Enter")
    page.keyboard.press("Enter")
    assert page.evaluate("presses") == ["New", "New"]


def test_a_control_is_busy_until_it_is_answered_though_it_is_redrawn(page):
    slow = button(page, "Slow")
    slow.press("Enter")
    slow.evaluate("(slow) => { slow.ariaBusy = slow.ariaDisabled = null; }")
    expect(slow).to_have_attribute("aria-busy", "true")
    expect(slow).to_be_disabled()
    page.keyboard.press("Enter")
    assert page.evaluate("presses") == ["Slow"]
    page.evaluate("answer()")
    slow.tap()
    assert page.evaluate("presses") == ["Slow", "Slow"]


def test_a_plain_form_is_posted_once(visit, server):
    with Proxy(server) as slow:
        page = visit("/rules", server=slow)
        add_controls(page)
        slow.delay = 0.3
        posts = []
        page.on("request", lambda request: request.method == "POST" and posts.append(request))
        page.evaluate("""() => {
            const post = () => document.querySelector("main form").requestSubmit();
            post();
            setTimeout(post, 150);
        }""")
        page.wait_for_url("**/nowhere")
        assert len(posts) == 1
