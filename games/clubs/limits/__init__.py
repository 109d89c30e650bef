"""How often a member may ask for things."""
