"""Overrides that make Django's formats for a language match those that browsers use."""
