"""Writes for moderation."""
