"""Made-up players and games, for a first look at the admin and for benchmarks."""
