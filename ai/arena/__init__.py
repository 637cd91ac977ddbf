"""Matches by the hundred, to measure bots against each other."""
