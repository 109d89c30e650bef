"""Background work: the queue of stored jobs, and the loop that repeats steps."""
