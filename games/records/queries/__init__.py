"""Reads for records."""
