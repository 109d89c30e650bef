"""A stylesheet that imports its neighbours is collected as one file, which is sent far smaller."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from servestatic.storage import CompressedStaticFilesStorage

IMPORT = re.compile(r'^@import "([\w-]+\.css)";$', re.MULTILINE)


def joined(sheet: Path) -> str:
    return IMPORT.sub(lambda found: joined(sheet.with_name(found[1])), sheet.read_text("utf-8"))


class JoiningStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    def post_process(
        self, paths: dict[str, Any], dry_run: bool = False, **options: Any
    ) -> Iterator[Any]:
        for name, (source, path) in paths.items():
            if name.endswith(".css") and not dry_run:
                Path(self.path(name)).write_text(joined(Path(source.path(path))), "utf-8")
        yield from super().post_process(paths, dry_run, **options)
