"""Identifying callers, validating their input and limiting their rate."""
