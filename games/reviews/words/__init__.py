"""Sentences for reviews."""
