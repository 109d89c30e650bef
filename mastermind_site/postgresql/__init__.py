"""Django's PostgreSQL backend, quick to notice an outage and its end."""
