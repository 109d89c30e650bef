"""Reading calls, and choosing a game to replay."""
