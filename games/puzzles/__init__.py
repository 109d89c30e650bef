"""Rated puzzles, and puzzles made from a player's own mistakes."""
