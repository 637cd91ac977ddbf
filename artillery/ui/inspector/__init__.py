"""Looking inside the bots: over a replay, over a live match, or into an exported picture."""
