"""Reads for puzzles."""
