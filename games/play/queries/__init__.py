"""Reads for games."""
