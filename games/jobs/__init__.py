"""Work that nobody asks for: deadlines, bots' turns and stored jobs."""
