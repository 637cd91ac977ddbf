"""The kinds of place that a seed can become. Each is a module here with a function `draw(sketch)`."""


def style_names() -> list[str]:
    return ["island", "archipelago", "valley", "cavern", "highlands", "forts", "skylands"]
