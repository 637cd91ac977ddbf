"""Recording matches, reading them back and checking them."""
