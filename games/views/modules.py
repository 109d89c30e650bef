"""Which scripts a page's script imports."""

import re
from functools import cache
from pathlib import Path

STATIC = Path(__file__).resolve().parents[1] / "static"
IMPORT = re.compile(r"""\bfrom "(\.[^"]+)";""")


@cache
def modules_of(entry: str) -> list[str]:
    """Named in the page, so that the browser fetches them at once and not import by import."""
    found: set[Path] = set()
    unread = [STATIC / "games" / "js" / entry]
    while unread:
        module = unread.pop()
        names = IMPORT.findall(module.read_text(encoding="utf-8"))
        imported = {(module.parent / name).resolve() for name in names}
        unread += imported - found
        found |= imported
    return sorted(module.relative_to(STATIC).as_posix() for module in found)
