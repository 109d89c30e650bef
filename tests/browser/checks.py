"""What every page must pass."""

from axe_playwright_python.sync_playwright import Axe

_SETTLE = "Promise.allSettled(document.getAnimations().map((animation) => animation.finished))"
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# Only these leave the page: carrying axe's whole result over costs more than finding it.
_VIOLATIONS = """async (options) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html.slice(0, 200)}\\n${node.failureSummary}`));
}"""
_LAYOUT_SHIFT = """() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    const moved = observer.takeRecords().flatMap((shift) => shift.sources);
    return moved.map(({ node }) => node?.outerHTML?.slice(0, 120) ?? node?.textContent);
}"""


def assert_accessible(page, **options):
    """axe-core finds nothing on the page as it stands."""
    page.evaluate(_SETTLE)
    # Compiling axe costs as much as running it.
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    violations = page.evaluate(_VIOLATIONS, options)
    assert not violations, "\n".join([f"On {page.url}:", *violations])


def assert_accessible_in_both_themes(page):
    """The themes differ in their colours alone."""
    page.emulate_media(color_scheme="dark")
    assert_accessible(page, runOnly=["color-contrast", "link-in-text-block"])
    page.emulate_media(color_scheme="light")
    assert_accessible(page)


def resize(page, width, height):
    """A page hears of its new size in one frame, and has drawn itself by the next."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(_TWO_FRAMES)


def assert_no_sideways_scroll(page, width=320):
    before = page.viewport_size
    resize(page, width, before["height"])
    needed = page.evaluate("document.documentElement.scrollWidth")
    resize(page, **before)
    assert needed <= width, f"{page.url} needs {needed} px"


def assert_no_layout_shift(page):
    """Nothing has moved since the page began to load."""
    page.evaluate(_TWO_FRAMES)
    moved = page.evaluate(_LAYOUT_SHIFT)
    assert not moved, f"On {page.url} these moved: {moved}"


def assert_sound(page):
    """Accessible in both themes, and no wider than the narrowest phone."""
    assert_accessible_in_both_themes(page)
    assert_no_sideways_scroll(page)


MOST_STATIC_FILES = 8


def static_files(page):
    """Return what a page has loaded, with the icon and manifest that a headless browser skips."""
    addresses = page.evaluate("""() => [
        ...performance.getEntriesByType("resource").map(({ name }) => name),
        ...[...document.querySelectorAll("[rel=icon], [rel=manifest]")].map(({ href }) => href),
    ]""")
    return sorted({address.split("#")[0] for address in addresses if "/static/" in address})
