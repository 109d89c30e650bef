"""The minifier does not parse, so a parser checks its work."""

from rjsmin import jsmin

from tests.support.server import ROOT
from tools.extraction import JAVASCRIPT, text_of


def tokens(source):
    def leaves(node):
        if node.type != "comment":
            yield node.type if node.children else text_of(node)
            for child in node.children:
                yield from leaves(child)

    return list(leaves(JAVASCRIPT.parse(source.encode()).root_node))


def test_minifying_changes_no_script():
    """If it does, look for a template literal inside another: rjsmin takes its spaces out."""
    scripts = {path: path.read_text("utf-8") for path in (ROOT / "games/static").rglob("*.js")}
    changed = [path.name for path, text in scripts.items() if tokens(text) != tokens(jsmin(text))]
    assert scripts
    assert not changed
    nested = "`${a ? `b, c` : d}`"
    assert tokens(nested) != tokens(nested.replace(", ", ","))
