"""Background work for games."""
