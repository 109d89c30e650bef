"""Pages for records."""
