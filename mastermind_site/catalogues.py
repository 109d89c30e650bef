"""The translations: one .po file a language, compiled at the first start that sees it.

So a checkout, a wheel and a git install work alike, and none needs gettext's programs.
"""

import gettext
import json
import re
from pathlib import Path

import polib
from django.utils.translation import to_language

from mastermind_site import assets, data_dir

# Scripts that a game's page can do without. Their text is in files of its own, by these names.
# Every page loads the text of all other scripts, so a new one can never lack it.
PARTS = {
    "room": re.compile(r"/js/game/views/room\b"),
    "site": re.compile(r"/js/(account|home|lobby|party|puzzles|records|review)/"),
}


def script_name(language: str, part: str = "") -> str:
    return f"{language}.{part}.js" if part else f"{language}.js"


def languages(sources: Path) -> list[str]:
    return sorted(to_language(source.stem) for source in sources.glob("*.po"))


def compiled(sources: Path, data: Path) -> Path:
    """A directory for LOCALE_PATHS. Its `scripts` holds what each language's pages load."""
    target = data / "locale" / assets.fingerprint(Path(__file__), *sorted(sources.glob("*.po")))
    with data_dir.lock(data):
        assets.make_once(target, lambda: _compile(sources, target))
    return target


def _compile(sources: Path, target: Path) -> None:
    (target / "scripts").mkdir(parents=True, exist_ok=True)
    for source in sources.glob("*.po"):
        catalogue = polib.pofile(str(source))
        messages = target / source.stem / "LC_MESSAGES"
        messages.mkdir(parents=True, exist_ok=True)
        catalogue.save_as_mofile(str(messages / "django.mo"))
        for part in ("", *PARTS):
            script = target / "scripts" / script_name(to_language(source.stem), part)
            script.write_text(_script(catalogue, part), "utf-8")


def _parts_with(entry: polib.POEntry) -> set[str]:
    """The parts that hold an entry. The main one is "", and no other repeats it."""
    parts = {
        next((part for part, scripts in PARTS.items() if scripts.search(file)), "")
        for file, _ in entry.occurrences
        if file.endswith(".js")
    }
    return {""} if "" in parts else parts


def _script(catalogue: polib.POFile, part: str) -> str:
    """What js/i18n.js reads. Each part adds to those before it."""
    rule = catalogue.metadata["Plural-Forms"].partition("plural=")[2].rstrip("; ")
    # This refuses all but arithmetic on n, which JavaScript writes as C does.
    gettext.c2py(rule)
    messages = {
        entry.msgid_with_context: forms(entry)
        for entry in catalogue.translated_entries()
        if part in _parts_with(entry)
    }
    text = json.dumps(messages, ensure_ascii=False, separators=(",", ":"))
    merged = f"Object.assign({text},globalThis.catalogue?.messages)"
    return f"globalThis.catalogue={{plural:n=>Number({rule}),messages:{merged}}};\n"


def forms(entry: polib.POEntry) -> list[str]:
    """An entry's translation, in each plural form if it has them."""
    return [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
