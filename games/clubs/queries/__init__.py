"""Everything that reads a club."""
