"""Writes for games."""
