"""Getting pictures on to the screen quickly."""
