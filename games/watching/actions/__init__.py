"""Storing spectators' calls."""
