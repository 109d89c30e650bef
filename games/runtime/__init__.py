"""Services for the whole process: the clock, database threads, Redis and outage tracking."""
