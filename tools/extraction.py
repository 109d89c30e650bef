"""Finds the translatable text in Python, templates and JavaScript.

xgettext cannot tell a refusal's plural from its values, and misses calls in template literals.
"""

import ast
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import polib
import tree_sitter
import tree_sitter_javascript
from django.utils.translation.template import templatize

SOURCES = (
    "games/frontend/**/*.js",
    "games/**/*.py",
    "mastermind_site/**/*.py",
    "templates/**/*.html",
    "templates/**/*.txt",
)
ENGLISH_ONLY = re.compile(
    r"/(admin|staff|terminal|management|migrations)[/.]|^templates/moderation/"
)
# This gives the meaning of each translation function's leading arguments.
FUNCTIONS = {
    "_": ("msgid",),
    "gettext": ("msgid",),
    "gettext_noop": ("msgid",),
    "Word": ("msgid",),
    "ngettext": ("msgid", "msgid_plural"),
    "pgettext": ("msgctxt", "msgid"),
    "npgettext": ("msgctxt", "msgid", "msgid_plural"),
}
JAVASCRIPT = tree_sitter.Parser(tree_sitter.Language(tree_sitter_javascript.language()))

_STRING = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_TEMPLATE_CALL = re.compile(rf"(n?p?gettext|\b_)\(({_STRING}(?:, *{_STRING})*)")
_COMMENT = re.compile(r"(?:#|//) *(Translators:.*)")


class Call(NamedTuple):
    function: str
    # None stands for text that is put together as the program runs.
    texts: Sequence[str | None]
    line: int


class Unreadable(Exception):
    """Text is marked for translation in a way that cannot be extracted."""


def extract(root: Path) -> tuple[list[polib.POEntry], list[str]]:
    """Return an entry for each text, and any errors. Line numbers are omitted, as they go stale."""
    names = {path.relative_to(root).as_posix() for glob in SOURCES for path in root.glob(glob)}
    sources = {
        name: (root / name).read_text("utf-8")
        for name in sorted(names)
        if not ENGLISH_ONLY.search(name)
    }
    python = Python({name: text for name, text in sources.items() if name.endswith(".py")})
    entries: dict[str, polib.POEntry] = {}
    faults = []
    for name, source in sources.items():
        if name.endswith(".py"):
            calls = python.calls(name)
        elif name.endswith(".js"):
            calls = _javascript_calls(JAVASCRIPT.parse(source.encode()).root_node)
        else:
            source = templatize(source)
            calls = _template_calls(source)
        for call in sorted(calls, key=lambda call: call.line):
            try:
                _add(entries, call, name, source.split("\n"))
            except Unreadable as fault:
                faults.append(f"{name}:{call.line}: {fault}")
    return list(entries.values()), faults


def _add(entries: dict[str, polib.POEntry], call: Call, file: str, lines: list[str]) -> None:
    fields = dict(zip(FUNCTIONS[call.function], call.texts, strict=False))
    if None in fields.values():
        raise Unreadable("Write one literal text, with %(named)s places.")
    if not fields.get("msgid"):
        return
    found = polib.POEntry(**fields)
    entry = entries.setdefault(found.msgid_with_context, found)
    if entry.msgid_plural != found.msgid_plural:
        raise Unreadable(f"{entry.msgid!r} has another plural in {entry.occurrences[0][0]}.")
    if (file, "") not in entry.occurrences:
        entry.occurrences.append((file, ""))
    if comment := _COMMENT.search("\n".join(lines[max(0, call.line - 2) : call.line])):
        entry.comment = comment[1].strip()
    if "%(" in entry.msgid + entry.msgid_plural:
        entry.flags = ["python-format"]


class Python:
    """Reads all the modules first, since a refusal's class or text may be defined in another."""

    def __init__(self, sources: dict[str, str]) -> None:
        self.modules = {name: ast.parse(source) for name, source in sources.items()}
        self.constants: dict[str, list[str]] = {}
        classes = []
        for node in (node for module in self.modules.values() for node in module.body):
            match node:
                case ast.Assign([ast.Name(name)], ast.Constant(str(text))):
                    self.constants.setdefault(name, []).append(text)
                case ast.ClassDef():
                    classes.append(node)
        self.refusals = {"Refusal"}
        while more := {
            node.name
            for node in classes
            if node.name not in self.refusals and self.refusals & set(map(_name, node.bases))
        }:
            self.refusals |= more

    def calls(self, file: str) -> Iterator[Call]:
        for node in ast.walk(self.modules[file]):
            if not isinstance(node, ast.Call) or not node.args:
                continue
            function = _name(node.func).removesuffix("_lazy")
            if function in self.refusals:
                function = "ngettext" if len(node.args) > 1 else "gettext"
            if function in FUNCTIONS:
                for first in self._texts(node.args[0]):
                    others = [next(iter(self._texts(other)), "") for other in node.args[1:]]
                    yield Call(function, [first, *others], node.lineno)

    def _texts(self, node: ast.expr) -> Sequence[str | None]:
        """Return the texts that an argument may be. A variable's is marked where it is defined."""
        match node:
            case ast.Constant(str(text)):
                return [text]
            case ast.IfExp():
                return [*self._texts(node.body), *self._texts(node.orelse)]
            case ast.JoinedStr() | ast.BinOp():
                return [None]
        return self.constants.get(_name(node), [])


def _name(node: ast.expr) -> str:
    match node:
        case ast.Name(name) | ast.Attribute(attr=name):
            return name
    return ""


def _template_calls(source: str) -> Iterator[Call]:
    """Yield the calls in `templatize`'s output, by regex because it is not valid Python."""
    for found in _TEMPLATE_CALL.finditer(source):
        line = source.count("\n", 0, found.start()) + 1
        yield Call(found[1], ast.literal_eval(f"[{found[2]}]"), line)


def _javascript_calls(node: tree_sitter.Node) -> Iterator[Call]:
    if node.type == "call_expression":
        function, arguments = node.children[0], node.children[-1].named_children
        if (name := text_of(function)) in FUNCTIONS:
            texts = [
                ast.literal_eval(text_of(argument)) if argument.type == "string" else None
                for argument in arguments
                if argument.type != "comment"
            ]
            yield Call(name, texts, node.start_point.row + 1)
    for child in node.named_children:
        yield from _javascript_calls(child)


def text_of(node: tree_sitter.Node) -> str:
    return (node.text or b"").decode()
