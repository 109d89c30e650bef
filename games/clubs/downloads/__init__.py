"""What clubs offer as files."""
