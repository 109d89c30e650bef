"""What spectators get beyond the board: the outlook, and the page of live games."""
