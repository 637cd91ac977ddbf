"""Soldiers: hostile to every team, and run by a state machine for each zone."""
