"""Data retention: purging old games, and deleting expired rows."""
