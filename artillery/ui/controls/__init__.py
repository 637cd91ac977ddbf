"""From keys and gamepads to commands."""
