"""Clubs: groups that last, such as a class or an office."""
