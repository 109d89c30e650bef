"""What a process stands on: its clock, its link to Redis, and which servers are away."""
