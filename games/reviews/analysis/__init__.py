"""Calls to the solver for reviews."""
