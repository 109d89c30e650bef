"""Keeping no more than is wanted: purging old games, and clearing away what has expired."""
