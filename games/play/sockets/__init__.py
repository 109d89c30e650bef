"""Sockets for games."""
