"""Made-up players and games, for a first look at the admin and for benchmarks."""

from games.management.demo.filling import fill
from games.management.demo.removing import remove

__all__ = ["fill", "remove"]
