"""API routes for records."""
