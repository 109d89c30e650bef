"""Django's SQLite backend, with safe checkpoints and detection of damage."""
