"""Compressing static files as they are collected, which a new site or release waits for."""

from pathlib import Path
from typing import Any

import brotli
from servestatic.compress import Compressor
from servestatic.storage import CompressedStaticFilesStorage

# A newcomer's first game page needs the files in these folders, so they are compressed hardest.
FIRST_PAGE = {"play", "locale"}
# Level 10 makes files 6% smaller than level 5 does, and takes 15 times as long.
SLOW, QUICK = 10, 5


class Storage(CompressedStaticFilesStorage):  # type: ignore[misc]
    def create_compressor(self, **options: Any) -> Compressor:
        # ServeStatic has no setting for Brotli's level, and uses the slowest on every file.
        return _Compressor(**options | {"use_brotli": False})


class _Compressor(Compressor):  # type: ignore[misc]
    def compress(self, path: Any) -> list[str]:
        file = Path(path)
        quality = SLOW if file.parent.name in FIRST_PAGE else QUICK
        packed = brotli.compress(file.read_bytes(), quality=quality)
        return [*super().compress(path), self.write_data(str(file), packed, ".br", file.stat())]
