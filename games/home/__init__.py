"""The home page, the rules, and the addresses that belong to the site as a whole."""
