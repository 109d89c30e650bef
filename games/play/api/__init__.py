"""API routes for games."""
