"""The sentences of clubs that several pages share."""
