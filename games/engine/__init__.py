"""The rules of the game: immutable values and pure functions, with no Django and no I/O."""
