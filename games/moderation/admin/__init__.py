"""Admin pages for moderation."""
