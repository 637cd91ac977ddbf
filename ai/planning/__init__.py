"""Proposing, scoring and choosing what a worm does."""
