"""Reading across games. Nothing here writes."""
