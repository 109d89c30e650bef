"""What the admin pages of every feature share."""
