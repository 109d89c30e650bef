"""Writes for keeping."""
