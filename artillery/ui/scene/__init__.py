"""The battlefield, drawn from frames and events alone."""
