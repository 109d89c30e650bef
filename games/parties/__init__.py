"""Parties: one host, one big screen and up to 200 phones."""
