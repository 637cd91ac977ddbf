"""Where a unit can get to, and how."""
