"""Writes for reviews."""
