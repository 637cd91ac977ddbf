"""The colours that the art and the interface share."""

Colour = tuple[int, int, int]

INK = (34, 26, 44)
WHITE = (255, 255, 255)
PAPER = (255, 247, 230)
MUTED = (176, 184, 214)
NAVY = (35, 41, 74)
SLATE = (62, 72, 120)
GOLD = (255, 200, 61)
ORANGE = (255, 138, 43)
RED = (232, 66, 60)
GREEN = (104, 200, 84)
OLIVE = (112, 134, 66)
BLUE = (72, 148, 236)
CYAN = (130, 226, 245)
PURPLE = (158, 96, 214)
STEEL = (172, 184, 200)
IRON = (88, 96, 116)
TIMBER = (206, 148, 82)
BROWN = (140, 88, 52)
SKIN = (255, 178, 168)
KHAKI = (204, 190, 140)

# Okabe and Ito's colour-blind-safe hues, lightened to read against an ink outline.
TEAMS = ((255, 112, 56), (96, 192, 255), (250, 234, 80), (40, 208, 156), (236, 146, 204), (240, 240, 248))


def team_colour(team: int) -> Colour:
    return TEAMS[team] if team >= 0 else KHAKI


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """The colour that is `share` of the way from `a` to `b`."""
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue
