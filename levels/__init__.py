"""Level files, map generators, picture import and spawn placement."""
