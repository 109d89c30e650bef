"""Background work for accounts."""
