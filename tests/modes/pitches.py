"""Scenarios for modes: a drawn row on level rock between two walls, in which each `!` is a site."""

from msgspec.structs import replace

from artillery.rules.commands import Verb
from levels.level import SiteSpec
from tests.drawn import SQUARE, Scenario

GROUND_Y = 150


def pitch(mode, row, players=(), *, level=None, worms=None, **options):
    """`level` amends the level, and `worms` the first team's first worm."""
    sites = [SiteSpec((SQUARE * column + 10, GROUND_Y)) for column, mark in enumerate(row) if mark == "!"]

    def amend(drawn):
        first, *others = drawn.teams
        first = replace(first, worms=[replace(first.worms[0], **worms or {}), *first.worms[1:]])
        return replace(drawn, mode=mode, sites=sites, teams=[first, *others], **level or {})

    width = len(row) + 8
    walled = ["X" + line[1:].ljust(width - 2) + "X" for line in [""] * 7 + [row]]
    picture = "\n".join(walled + ["X" * width] * 8)
    scene = Scenario(picture, players, amend=amend, **options)
    scene.contest = scene.game.order.contest
    return scene


def walk_to(scene, x):
    """The worm whose turn it is, for as long as that lasts."""
    worm = scene.send(Verb.WALK, 0).world.bodies[scene.world.state.active]
    side = 1 if x > worm.x else -1
    scene.send(Verb.WALK, side).until(lambda: (x - worm.x) * side <= 0 or not worm.clock)
    return scene.send(Verb.WALK, 0) if worm.clock else scene
