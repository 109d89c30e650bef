"""Writes for parties."""
