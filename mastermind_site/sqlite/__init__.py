"""Django's SQLite backend, with safe checkpoints and an eye for damage."""
