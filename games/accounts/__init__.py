"""Signing up and in, passwords, tokens, other devices, and erasing a player."""
