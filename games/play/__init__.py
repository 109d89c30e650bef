"""A game: starting it, playing it, watching its board, bots, the lobby and quick match."""
