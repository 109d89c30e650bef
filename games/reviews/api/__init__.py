"""API routes for reviews."""
