"""The routes of clubs."""
