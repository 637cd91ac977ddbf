"""The world, its physics, the weapons and the order of play."""
