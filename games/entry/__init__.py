"""Entry links to a private site, and staff's controls over who has access."""
