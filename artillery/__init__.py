"""The game: its rules, replays, window and command line."""
