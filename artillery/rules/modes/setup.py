"""Fitting a level out for its mode."""

from random import Random

from msgspec.structs import replace

from artillery.rules.bodies import remove
from artillery.rules.frames import NOBODY
from artillery.rules.modes.catalogue import Mode, modes
from artillery.rules.modes.contest import CO_OP, DEATHMATCH, MISSION, Camp, Site, Waves
from artillery.rules.modes.field import Field
from levels.files import BadInput, choose
from levels.level import DirectorSpec, Level, OrderSpec, SiteSpec, SoldierSpec
from levels.sites import site_places
from levels.unused_keys import Unused
from terrain.grid import Ints
from terrain.landscape import Landscape

_GUARDS = ("rifleman", "grenadier", "captain")
_GATE_OFFSET = 320


def _listed_mode(level: Level) -> Mode:
    return modes()[choose(level.mode or DEATHMATCH, modes(), "mode")]


UNUSED_IN_MODE = (
    Unused(Level, "sites", lambda level, _: not _listed_mode(level).site, "the level's `mode` has none"),
    Unused(Level, "target", lambda level, _: not _listed_mode(level).target, "the level's `mode` has none"),
)
"""`--mode` cannot bring these into use, since another mode leaves them out."""


def with_mode(level: Level, asked: str | None) -> Level:
    """Another mode than the level's own keeps its land and its people, and nothing of its objective."""
    own = MISSION if level.goals else choose(level.mode or DEATHMATCH, modes(), "mode")
    mode = choose(asked, modes(), "mode") if asked else own
    if mode == own:
        return replace(level, mode=own)
    return replace(level, mode=mode, sites=[], goals=[], target=None, rounds=None, unseen=False)


def lacks_sites(level: Level) -> bool:
    return not level.sites and level.mode not in (DEATHMATCH, MISSION)


def with_sites(level: Level, landscape: Landscape, arena: Ints, seed: int) -> Level:
    """In co-op they come with guards and waves."""
    places = site_places(landscape, arena, modes()[level.mode or DEATHMATCH].sites or len(level.teams))
    Random(seed).shuffle(places)
    level = replace(level, sites=[*map(SiteSpec, places)])
    if level.mode != CO_OP:
        return level
    guards = [
        SoldierSpec(at, "left" if at[0] > places[0][0] else "right", kind=kind, orders=[OrderSpec("defend")])
        for at, kind in zip(places, _GUARDS, strict=False)
    ]
    gates = [(float(x + side * _GATE_OFFSET), float(y)) for x, y in places for side in (-1, 1)]
    return replace(level, soldiers=level.soldiers or guards, director=level.director or DirectorSpec(gates))


def reserves_of(level: Level) -> list[SoldierSpec]:
    plan = level.director
    if plan is None:
        return []
    return [
        SoldierSpec(plan.gates[0], health=plan.health, kind=kind, orders=[OrderSpec("seek")])
        for kind in plan.kinds
    ]


def open_contest(field: Field, level: Level) -> None:
    """Fill in the contest, once every unit is in the world, the reserves last."""
    contest = field.contest
    name = level.mode or DEATHMATCH
    if name == DEATHMATCH and not (level.director or level.rounds):
        return
    mode, units = modes().get(name, modes()[DEATHMATCH]), field.units()
    if mode.site == "flag" and len(level.sites) != len(level.teams):
        raise BadInput(f"sites: list one for each team's flag, so {len(level.teams)}, not {len(level.sites)}")
    contest.mode, contest.lives = name, mode.lives
    contest.target, contest.last_round = level.target or mode.target, level.rounds or mode.rounds
    contest.scores = [0] * len(level.teams)
    contest.camps = [Camp((float(unit.x), float(unit.y)), int(unit.health)) for unit in units]
    contest.goals, contest.unseen = level.goals, level.unseen
    for index, spec in enumerate(level.sites if mode.site else ()):
        assert mode.site
        if (at := field.ground_under(spec.at)) is None:
            raise BadInput(f"sites[{index}].at: {list(spec.at)} is inside the land, or has only sea below it")
        contest.sites.append(Site(mode.site, at, at, index if mode.site == "flag" else NOBODY))
    if level.director:
        first = len(units) - len(level.director.kinds)
        contest.waves = Waves(level.director, [*range(first, len(units))], lull=min(level.director.lull, 1))
        for reserve in units[first:]:
            remove(reserve)
