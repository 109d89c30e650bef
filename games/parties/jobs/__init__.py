"""Background work for parties."""
