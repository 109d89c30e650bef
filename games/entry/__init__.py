"""Coming into a private site by an entry link, and what staff do about who is in."""
