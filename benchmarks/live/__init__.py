"""Live play under load, against the same duel on boardgame.io. Everything stays on loopback."""
