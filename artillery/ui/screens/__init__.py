"""The screens, and the widgets that they are made of."""
