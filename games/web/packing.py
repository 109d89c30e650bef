"""Packing a game's styles, scripts and translations into its page, for a browser that lacks them.

The first response then draws the board and can be played, with no second round trip. Once the
browser has the same things in its cache, frontend/shared/fill-cache.js sets a cookie, and later
pages only link to them.
"""

import json
from functools import cache
from pathlib import Path
from typing import TypedDict

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils import translation
from django.utils.safestring import SafeString, mark_safe

COOKIE = "cached"
THEME = "games/bundles/shared/theme.js"
STYLES = "games/bundles/play/game.css"
SCRIPT = "games/bundles/play/game.js"
PACKED_SCRIPT = "games/bundles/play/game.packed.js"


class CacheData(TypedDict):
    files: list[str]
    cookie: str


class Packed(TypedDict):
    theme: SafeString
    styles: SafeString
    script: SafeString
    cache_data: CacheData


def packed_for(request: HttpRequest, modules: list[str]) -> Packed | None:
    """Return what to pack into the page, or None if it should link to its script and `modules`."""
    language = translation.get_language()
    edition = f"{Path(settings.STATIC_ROOT).name}.{language}"
    # Programs and most preview bots do not ask for HTML by name, and they run no scripts.
    is_browser = "text/html" in request.headers.get("Accept", "")
    # In debug mode the files change while the server runs.
    if settings.DEBUG or not is_browser or request.COOKIES.get(COOKIE) == edition:
        return None
    files, script = [THEME, STYLES, SCRIPT, *modules], _text(PACKED_SCRIPT)
    if language != settings.LANGUAGE_CODE:
        files.append(catalogue := f"games/locale/{language}.js")
        script = _translated_script(catalogue)
    return {
        "theme": _text(THEME),
        "styles": _text(STYLES),
        "script": script,
        "cache_data": {"files": [static(file) for file in files], "cookie": f"{COOKIE}={edition}"},
    }


@cache
def _text(file: str) -> SafeString:
    """Read a static file. esbuild escapes any text in a bundle that would end its element."""
    return mark_safe(Path(str(finders.find(file))).read_text("utf-8"))


@cache
def _translated_script(catalogue: str) -> SafeString:
    """Return the packed script, after a catalogue of only the sentences that it contains."""
    script = _text(PACKED_SCRIPT)
    before, label, rest = _text(catalogue).partition("messages:")
    messages, end = json.JSONDecoder().raw_decode(rest)
    # A sentence that has a context is listed as the context, \x04 and the sentence.
    used = {key: forms for key, forms in messages.items() if key.split("\x04")[-1] in script}
    text = json.dumps(used, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
    return mark_safe(f'"use strict";{before}{label}{text}{rest[end:]}{script}')
