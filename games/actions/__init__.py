"""Every write. Each action takes the time as an argument and raises a Refusal to say no."""
