"""Stylesheets are joined when they are collected."""

from mastermind_site.stylesheets import joined
from tests.support.server import ROOT


def test_imports_give_way_to_what_they_name_in_order(tmp_path):
    sheets = {"page": '@import "a.css";\n@import "b.css";\np {}', "a": '@import "c.css";'}
    for name, text in (sheets | {"b": r'b { content: "\1" }', "c": "i {}"}).items():
        (tmp_path / f"{name}.css").write_text(text)
    assert joined(tmp_path / "page.css").splitlines() == ["i {}", r'b { content: "\1" }', "p {}"]


def test_no_import_is_left_for_the_browser():
    """One that followed a joined rule would be ignored."""
    sheets = list((ROOT / "games/static").rglob("*.css"))
    assert sheets
    assert not [sheet.name for sheet in sheets if "@import" in joined(sheet)]
