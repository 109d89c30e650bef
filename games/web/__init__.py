"""What the pages and the API routes of every feature share."""
