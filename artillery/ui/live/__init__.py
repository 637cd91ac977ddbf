"""A match in progress. It runs in another process, so frames keep coming while a bot thinks."""
