"""Throwaway sites to measure, empty or filled with demo games."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

MASTERMIND = [sys.executable, "-m", "mastermind_site"]
# Filling takes minutes, so the result is kept between runs.
KEPT = Path(tempfile.gettempdir(), "mastermind-bench-games")


def environment(directory: Path) -> dict[str, str]:
    """Return settings that keep a benchmark away from any site that this shell is set up for."""
    unset = dict.fromkeys(["DATABASE_URL", "REDIS_URL", "MASTERMIND_URL", "MASTERMIND_DEBUG"], "")
    return {**unset, "MASTERMIND_DATA_DIR": str(directory), "MASTERMIND_RATE_LIMITS": "off"}


def manage(directory: Path, *arguments: str, env: Mapping[str, str] | None = None) -> None:
    settings = {**os.environ, **environment(directory), **(env or {})}
    subprocess.run([*MASTERMIND, "manage", *arguments, "-v0"], env=settings, check=True)


def filled(games: int) -> Path:
    """Return a cached data directory with this many demo games. Measure on a copy of it."""
    directory = KEPT / str(games)
    if not directory.exists():
        KEPT.mkdir(exist_ok=True)
        unfinished = Path(tempfile.mkdtemp(dir=KEPT))
        manage(unfinished, "fill_demo", str(games), "--seed", "1")
        unfinished.rename(directory)
    return directory
