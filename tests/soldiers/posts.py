"""Scenarios for soldiers: one drawn row of things, on level ground, with a far-off second team."""

from msgspec.structs import replace

from artillery.rules import events
from tests.drawn import Scenario

WIDTH = 90


def posted(row, ground="#", *, soldiers=(), players=(), zones=None, health=None, seed=1, **options):
    """`ground` is the row underfoot, whose last character is repeated. `soldiers` amends each in turn."""
    rows = [""] * 7 + [row.ljust(WIDTH - 2) + "A", ground.ljust(WIDTH, ground[-1])] + ["#" * WIDTH] * 5
    changes = [soldiers] if isinstance(soldiers, dict) else [*soldiers]

    def amend(level):
        padded = changes + [{}] * (len(level.soldiers) - len(changes))
        return replace(level, soldiers=[replace(s, **c) for s, c in zip(level.soldiers, padded, strict=True)])

    picture = "\n".join("." + each[1:] if not each[:1].strip() else each for each in rows)
    health = {"a": 1000} | (health or {})
    return Scenario(picture, players, zones=zones, health=health, seed=seed, amend=amend, **options)


def state(scene, soldier=0):
    return changes(scene, soldier)[-1].state


def changes(scene, soldier=0):
    return [event for event in scene.seen(events.SoldierChanged) if event.unit == scene.ids["s"] + soldier]


def shots(scene):
    names = [card.name for card in scene.match.briefing.weapons]
    return [names[event.weapon] for event in scene.seen(events.Fired) if event.unit >= scene.ids["s"]]


def rounds(scene, count=1):
    return scene.play(2 * count)


def vanish(scene, letter="a", x=1700.5):
    """Put a worm out of every soldier's sight."""
    scene[letter].x = x
    return scene
