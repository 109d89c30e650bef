"""Background work for the inbox."""
