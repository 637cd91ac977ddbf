"""Every sound, made with NumPy."""
