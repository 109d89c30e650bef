"""Writes for records."""
