"""Compiling the translations, one .po file for each language, when the server first sees them.

This makes a checkout, a wheel and a git install work alike, without gettext's programs.
"""

import gettext
import json
from pathlib import Path

import polib
from django.utils.translation import to_language

from mastermind_site import assets, data_dir


def languages(sources: Path) -> list[str]:
    return sorted(to_language(source.stem) for source in sources.glob("*.po"))


def compiled(sources: Path, data: Path) -> Path:
    """Compile the catalogues if needed, and return their directory for LOCALE_PATHS."""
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
        script = target / "scripts" / f"{to_language(source.stem)}.js"
        script.write_text(_script(catalogue), "utf-8")


def _script(catalogue: polib.POFile) -> str:
    """Return the script that gives frontend/shared/i18n.js its translations."""
    rule = catalogue.metadata["Plural-Forms"].partition("plural=")[2].rstrip("; ")
    # `c2py` rejects anything but arithmetic on n, so the rule is safe to use as JavaScript.
    gettext.c2py(rule)
    messages = {
        entry.msgid_with_context: forms(entry)
        for entry in catalogue.translated_entries()
        if any(file.endswith(".js") for file, _ in entry.occurrences)
    }
    text = json.dumps(messages, ensure_ascii=False, separators=(",", ":"))
    return f"globalThis.catalogue={{plural:n=>Number({rule}),messages:{text}}};\n"


def forms(entry: polib.POEntry) -> list[str]:
    """Return an entry's translation, in each plural form if it has them."""
    return [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
