"""Everything that runs on the event loop: sockets, rooms, and the work that nobody asks for."""
