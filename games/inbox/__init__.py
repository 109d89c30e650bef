"""What waits for a player, and the notifications that tell them of it."""
