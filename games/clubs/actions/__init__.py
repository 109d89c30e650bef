"""Everything that changes a club."""
