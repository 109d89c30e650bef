"""Reads for moderation."""
