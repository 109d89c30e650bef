"""Checks and generators for those who work on the site. The wheel leaves them out."""
