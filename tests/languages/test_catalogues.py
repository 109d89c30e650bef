"""Extracting text, and keeping catalogues true to it."""

import json
import subprocess

import polib
import pytest

from mastermind_site.catalogues import compiled
from tests.support.server import ROOT
from tools import catalogues
from tools.extraction import extract

SOURCES = {
    "games/rules.py": """
class Stale(Refusal): ...
class Staler(Stale): ...
FULL = "The game is full."
raise r.Staler("%(colour)s is " "taken.", colour=Word("Red"), name="not text")
raise Stale("%(count)s peg", "%(count)s pegs", count=2)
raise ValueError("Not for players")
""",
    "games/views.py": """
raise Stale(rules.FULL)
# Translators: a verb.
label = pgettext_lazy("button", "Watch")
""",
    "games/admin/games.py": 'gettext("For staff")',
    "games/frontend/page.js": """
const title = `${gettext("Won by %(name)s", { name: gettext('a "bot"') })} / 2`;
ngettext("%(count)s row", "%(count)s rows", rows);
""",
    "templates/page.html": """
<p title="{% translate 'It’s 100%' %}">gettext("Plain text")</p>{% link _("Play") %}
  {% blocktranslate trimmed count n=1 %}
    One <b>game</b>
  {% plural %}
    {{ n }} <b>games</b>
  {% endblocktranslate %}
""",
}


def write(root, sources):
    for name, text in sources.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")


@pytest.fixture
def root(tmp_path):
    write(tmp_path, SOURCES)
    (tmp_path / "games/locale").mkdir()
    catalogues.add("ar", tmp_path)
    return tmp_path


def translate(root, source, *forms):
    catalogue = polib.pofile(str(root / "games/locale/ar.po"))
    entry = catalogue.find(source)
    if entry.msgid_plural:
        entry.msgstr_plural = dict(enumerate(forms))
    else:
        [entry.msgstr] = forms
    catalogue.save()


def test_every_kind_of_text_is_found(root):
    entries, faults = extract(root)
    assert not faults
    assert {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in entries} == {
        (None, "%(colour)s is taken.", ""),
        (None, "Red", ""),
        (None, "%(count)s peg", "%(count)s pegs"),
        (None, "The game is full.", ""),
        ("button", "Watch", ""),
        (None, "Won by %(name)s", ""),
        (None, 'a "bot"', ""),
        (None, "%(count)s row", "%(count)s rows"),
        (None, "It’s 100%%", ""),
        (None, "Play", ""),
        (None, "One <b>game</b>", "%(n)s <b>games</b>"),
    }
    assert [entry.msgid for entry in entries if entry.comment] == ["Watch"]


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("games/new.py", 'Stale(f"Row {row}")', "games/new.py:1: Write one literal"),
        ("games/frontend/new.js", "gettext(`Row ${row}`)", "new.js:1: Write one literal"),
        ("games/new.py", 'gettext("%(count)s peg")', "has another plural"),
    ],
)
def test_text_that_cannot_be_translated_is_refused(root, name, text, fault):
    write(root, {name: text})
    with pytest.raises(SystemExit, match=fault):
        catalogues.check(root)


def test_new_text_fails_the_check_until_an_update_which_keeps_translations(root):
    translate(root, "Play", "العب")
    write(root, {"games/views.py": "\n\n" + SOURCES["games/views.py"]})
    catalogues.check(root)
    write(root, {"games/new.py": 'gettext("New")'})
    with pytest.raises(SystemExit, match=r"messages.pot is out of date.*\nar.po is out of date"):
        catalogues.check(root)
    catalogues.update(root)
    catalogues.check(root)
    assert polib.pofile(str(root / "games/locale/ar.po")).find("Play").msgstr == "العب"


@pytest.mark.parametrize(
    ("source", "forms", "fault"),
    [
        ("Won by %(name)s", ["فاز %(nom)s"], r"adds %\(nom\)s"),
        ("Won by %(name)s", ["فاز"], r"lacks %\(name\)s"),
        ("Won by %(name)s", ["فاز %(name)s 100%"], "adds % "),
        ("Play", ['"العب"'], 'adds " '),
        ("Play", ["<i>العب"], "adds <i>"),
        ("%(count)s row", ["صف", "%(count)s صفوف"], "needs 6 forms"),
        ("%(count)s row", ["صف"] * 6, r"lacks %\(count\)s"),
    ],
)
def test_a_translation_must_fit_its_source(root, source, forms, fault):
    translate(root, source, *forms)
    with pytest.raises(SystemExit, match=fault):
        catalogues.check(root)


def test_scripts_get_their_own_text_and_the_languages_plurals(root, node):
    forms = ["لا صفوف", "صف", "صفان", "%(count)s صفوف", "%(count)s صفًا", "%(count)s صف"]
    translate(root, "%(count)s row", *forms)
    translate(root, "Play", "العب")
    catalogues.check(root)
    script = (compiled(root / "games/locale", root) / "scripts/ar.js").read_text("utf-8")
    assert "Play" not in script
    script += f"""
        const {{ ngettext }} = await import("{(ROOT / "games/frontend/shared/i18n.js").as_uri()}");
        const rows = (count) => ngettext("%(count)s row", "%(count)s rows", count);
        console.log(JSON.stringify([0, 2, 3, 11, 100].map(rows)));
    """
    done = subprocess.run([node, "--input-type=module"], input=script.encode(), capture_output=True)
    assert json.loads(done.stdout) == ["لا صفوف", "صفان", "3 صفوف", "11 صفًا", "100 صف"]
