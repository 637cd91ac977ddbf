"""The commands that are about bots. Each imports what is heavy only when it runs."""
