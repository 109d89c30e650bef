"""Who is asking, what they may send, and how often."""
