"""Pages for the site as a whole."""
