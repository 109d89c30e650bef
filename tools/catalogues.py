"""Keeps games/locale in step with the text in the sources: `python -m tools.catalogues`."""

import re
import sys
from collections.abc import Iterator
from copy import copy
from pathlib import Path

import django
import polib
import typer
from django.utils.translation import to_locale

from games.engine.names import ENGLISH, LONGEST, NameWords
from mastermind_site.catalogues import forms
from tools.extraction import extract

ROOT = Path(__file__).parents[1]
TEMPLATE = "messages.pot"
HEADERS = {
    "Project-Id-Version": "Mastermind",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
}
# A translation may not add any of these, since Python formats it and templates do not escape it.
MARKUP = re.compile(r'%\(\w+\)\w|%%?|<[^<>]*>|[<>"]')

app = typer.Typer(no_args_is_help=True, add_completion=False)


@app.command()
def update(root: Path = ROOT) -> None:
    """Bring the template and each catalogue up to date."""
    for path, catalogue in _up_to_date(root).items():
        catalogue.save(str(path), newline="\n")


@app.command()
def check(root: Path = ROOT) -> None:
    """Fail if a catalogue is out of date, or a translation does not fit its source."""
    faults = []
    for path, catalogue in _up_to_date(root).items():
        if not path.exists() or _contents(polib.pofile(str(path))) != _contents(catalogue):
            faults.append(f"{path.name} is out of date. Run: make catalogues")
        unfit = list(mismatches(catalogue)) or bad_names(catalogue)
        faults += [f"{path.name}: {fault}" for fault in unfit]
    if faults:
        sys.exit("\n".join(faults))


@app.command()
def add(language: str, root: Path = ROOT) -> None:
    """Create the catalogue for a language code such as fr or pt-br."""
    path = root / "games" / "locale" / f"{to_locale(language)}.po"
    if path.exists():
        sys.exit(f"{path.name} exists already.")
    djangos = Path(django.__file__).parent / "conf/locale" / path.stem / "LC_MESSAGES/django.mo"
    if not djangos.exists():
        sys.exit(f"Django has no {language}. Its languages are in {djangos.parents[2]}.")
    catalogue = polib.POFile()
    rule = polib.mofile(str(djangos)).metadata["Plural-Forms"]
    catalogue.metadata = HEADERS | {"Language": path.stem, "Plural-Forms": rule}
    catalogue.save(str(path))
    update(root)


def _up_to_date(root: Path) -> dict[Path, polib.POFile]:
    entries, faults = extract(root)
    if faults:
        sys.exit("\n".join(faults))
    locale = root / "games" / "locale"
    template = polib.POFile()
    template.metadata = HEADERS
    catalogues = {path: polib.pofile(str(path)) for path in locale.glob("*.po")}
    return {
        path: _merged(catalogue, entries)
        for path, catalogue in ({locale / TEMPLATE: template} | catalogues).items()
    }


def _merged(catalogue: polib.POFile, entries: list[polib.POEntry]) -> polib.POFile:
    """Return the catalogue with the current entries, keeping its translations of them."""
    earlier = {entry.msgid_with_context: entry for entry in catalogue}
    catalogue.clear()
    for entry in map(copy, entries):
        if entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(range(_form_count(catalogue)), "")
        old = earlier.get(entry.msgid_with_context)
        if old and old.msgid_plural == entry.msgid_plural:
            entry.msgstr, entry.msgstr_plural = old.msgstr, old.msgstr_plural
            entry.tcomment = old.tcomment
            entry.flags = ["fuzzy"] * old.fuzzy + entry.flags
        catalogue.append(entry)
    return catalogue


def _form_count(catalogue: polib.POFile) -> int:
    found = re.search(r"nplurals=(\d+)", catalogue.metadata.get("Plural-Forms", ""))
    return int(found[1]) if found else 2


def _contents(catalogue: polib.POFile) -> list[object]:
    """Return the parts of a catalogue to compare, which do not depend on line wrapping."""
    return [(e.msgctxt, e.msgid, e.msgid_plural, e.occurrences) for e in catalogue]


def mismatches(catalogue: polib.POFile) -> Iterator[str]:
    """Yield an error for each translation whose placeholders or markup differ from its source."""
    count = _form_count(catalogue)
    for entry in catalogue.translated_entries():
        allowed = set(MARKUP.findall(entry.msgid + entry.msgid_plural))
        needed = set(MARKUP.findall(entry.msgid_plural or entry.msgid)) - {'"'}
        translations = forms(entry)
        if entry.msgid_plural and len(translations) != count:
            yield f"{entry.msgid!r} needs {count} forms."
        for index, form in enumerate(translations, start=1):
            has = set(MARKUP.findall(form))
            # A plural form for one number may omit its placeholder, but the last form may not.
            may_lack = 0 if index == len(translations) else 1
            if has - allowed:
                yield f"{form!r} adds {' '.join(sorted(has - allowed))} to {entry.msgid!r}."
            if len(needed - has) > may_lack:
                yield f"{form!r} lacks {' '.join(sorted(needed - has))} of {entry.msgid!r}."


def bad_names(catalogue: polib.POFile) -> Iterator[str]:
    """Yield errors in the words for generated names, which must leave room for five digits."""
    translated = {entry.msgid: entry.msgstr for entry in catalogue.translated_entries()}
    words = NameWords(*(translated.get(source, source) for source in ENGLISH))
    adjectives, animals = words.adjectives.split(), words.animals.split()
    if not (adjectives and animals):
        yield "Drawn names need adjectives and animals."
    elif len(name := words.name(max(adjectives, key=len), max(animals, key=len))) > LONGEST - 6:
        yield f"The drawn name {name!r} has over {LONGEST - 6} characters."


if __name__ == "__main__":
    app()
