"""The inbox of moves, offers and results that wait for a player, and push notifications."""
