"""Made-up players and games, for a first look at the admin and for benchmarks."""

from games.management.demo.filling import fill

__all__ = ["fill"]
