"""What styles draw with: a sketch, and the landforms and props to put in it."""
