"""Reads for parties."""
