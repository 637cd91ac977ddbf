"""Bots and soldiers: what they sense, how they choose and how they act."""
