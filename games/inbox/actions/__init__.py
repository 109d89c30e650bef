"""Writes for the inbox."""
