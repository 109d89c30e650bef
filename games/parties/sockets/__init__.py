"""Sockets for parties."""
