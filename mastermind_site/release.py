"""Facts about the installed release."""

from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

import games

VERSION = version("mastermind")


def knows(migrations: Iterable[str]) -> bool:
    """Return whether this release has all these migrations. If not, a newer one applied them."""
    own = (Path(games.__file__).parent / "migrations").glob("*.py")
    return set(migrations) <= {file.stem for file in own}
