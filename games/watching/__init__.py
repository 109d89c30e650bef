"""What spectators get beyond the board: the outlook, calls, and the page of live games."""
