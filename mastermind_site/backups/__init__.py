"""Manual and automatic backups. This package never starts Django, which would create a site."""
