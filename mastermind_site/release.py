"""What this copy of Mastermind is."""

from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

import games

VERSION = version("mastermind")


def knows(migrations: Iterable[str]) -> bool:
    """A database with a migration that we lack has been used by a newer release."""
    own = (Path(games.__file__).parent / "migrations").glob("*.py")
    return set(migrations) <= {file.stem for file in own}
