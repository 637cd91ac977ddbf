"""Default names for teams and units."""

from random import Random

TEAM_NAMES = ("Bookworms", "Early Birds", "Groundlings", "Wrigglers", "Compost Club", "Night Crawlers")

_WORM_NAMES = """
    Acorn Biscuit Bramble Button Cinder Clover Conker Crumb Custard Dibble Doodle Dumpling Fennel Fidget Fig
    Flint Gherkin Ginger Gravel Gumbo Hazel Jelly Kipper Lentil Marrow Mochi Moss Muddle Nettle Noodle Nutmeg
    Parsnip Pebble Pickle Pip Pretzel Puddle Radish Rhubarb Rusty Scone Sprout Squiggle Tater Thistle Truffle
    Turnip Waffle
""".split()  # noqa: SIM905


def worm_names(seed: int) -> list[str]:
    """Enough for the largest match, all different."""
    return Random(seed).sample(_WORM_NAMES, len(_WORM_NAMES))
