"""Everything that is drawn, as shapes in code."""
