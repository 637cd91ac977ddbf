"""The bitmap: materials, carving, raycasts, outlines and zones."""
