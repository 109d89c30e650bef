"""Checks and generators for developers. The wheel leaves them out."""
