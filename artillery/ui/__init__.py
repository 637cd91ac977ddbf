"""The window. It draws frames and events, and turns keys into commands."""
