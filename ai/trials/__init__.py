"""Trying things on a scratch world, through the very kernels that play the real turn."""
