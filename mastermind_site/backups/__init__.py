"""Backups, by hand and automatic. None of this starts Django, which would set a site up."""
