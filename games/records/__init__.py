"""Profiles, ratings, progress, the daily code and challenges."""
