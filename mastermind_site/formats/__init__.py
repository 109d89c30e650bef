"""Where Django's formats for a language differ from the browser's, which scripts use."""
