"""Reports, flags and bans, and the admin's pages about games, players and the site."""
