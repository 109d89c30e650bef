"""What the solver says about a player's guesses: reviews, grades, hints and the coach."""
