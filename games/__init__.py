"""The game: rules, storage, and every way of playing it."""
