"""The Django project and the `mastermind` command."""
