"""The shared parts of live updates: sockets, rooms, presence and the relay between processes."""
