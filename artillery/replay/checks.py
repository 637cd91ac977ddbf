"""What a replay must satisfy beyond its checksums, so that nothing which reads it can be led astray.

Each raises ValueError.
"""

import io

import numpy as np
from msgspec import structs
from numpy.typing import NDArray
from PIL import Image

from artillery.replay.format import Header, TurnRecord, inflate
from artillery.rules import events
from artillery.rules.commands import Verb
from artillery.rules.frames import NOBODY, Kind, Pose
from artillery.rules.options import TEAM_COUNTS, Briefing
from artillery.rules.trace import Trace
from terrain.materials import CELL, Material, Tree, Zone
from terrain.stored import MAX_SIDE, unpack

_FAR = 1e7
"""No place or speed comes near this. Not-a-number fails the comparison too."""
_VERBS = frozenset(Verb)


def check_header(header: Header) -> None:
    briefing = header.briefing
    unpack(briefing.land)
    if not _are_trees(briefing.land.trees) or not 0 < briefing.land.sea_y <= 2 * MAX_SIDE:
        raise ValueError("the terrain is damaged")
    teams = len(briefing.teams)
    if not 0 < teams <= TEAM_COUNTS[-1] or not all(NOBODY <= unit.team < teams for unit in briefing.units):
        raise ValueError("its teams are damaged")
    if briefing.art is not None:
        _check_art(briefing.art, (briefing.land.width, briefing.land.height))


def _are_trees(trees: list[Tree]) -> bool:
    return all(0 <= number <= MAX_SIDE for tree in trees for number in tree)


def _check_art(art: bytes, size: tuple[int, int]) -> None:
    try:
        with Image.open(io.BytesIO(art), formats=["PNG"]) as picture:
            if picture.size != size:
                raise ValueError
            picture.load()
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise ValueError("the map's picture is damaged") from None


def check_turn(record: TurnRecord, briefing: Briefing) -> None:
    beginnings = [event for _, event in record.events if isinstance(event, events.TurnBegan)]
    if not (
        len(beginnings) == 1
        and NOBODY not in (beginnings[0].team, beginnings[0].unit)
        and len(record.memories) == len(briefing.teams) + 1
        and all(0 <= tick < record.ticks and verb in _VERBS for tick, _, verb, _, _ in record.commands)
        and all(0 <= tick < record.ticks and _fits(event, briefing) for tick, event in record.events)
    ):
        raise ValueError("it does not belong to this match")


def _fits(event: events.Event, briefing: Briefing) -> bool:
    land, weapons = briefing.land, len(briefing.weapons)
    match event:
        case events.Reshaped(left, top, width, materials):
            rows, spare = divmod(len(materials), max(width, 1))
            inside = 0 <= left < left + width <= land.width and 0 <= top <= land.height - rows
            return inside and not spare and _highest(materials) <= max(Material)
        case events.Surveyed(zones, trees):
            cells = -(-land.height // CELL) * -(-land.width // CELL)
            raster = inflate(zones, cells)
            return len(raster) == cells and _highest(raster) <= max(Zone) and _are_trees(trees)
        case events.Decided(trace):
            return _is_whole(trace, briefing)
        case events.Standing(contest):
            return contest.fits(len(briefing.teams), len(briefing.units))
        case events.Stocked(_, ammo, delays) if not len(ammo) == len(delays) >= weapons:
            return False
    teams = len(briefing.teams)
    limits = {"unit": len(briefing.units), "team": teams, "winner": teams, "weapon": weapons}
    return all(
        NOBODY <= value < limits[name] if name in limits else abs(value) < _FAR
        for name, value in structs.asdict(event).items()
        if isinstance(value, float) or (name in limits and isinstance(value, int))
    )


def _highest(values: bytes) -> int:
    return int(np.frombuffer(values, np.uint8).max(initial=0))


def _is_whole(trace: Trace, briefing: Briefing) -> bool:
    return 0 <= trace.unit < len(briefing.units) and all(
        len(spot.dangers) == len(trace.danger_names) for spot in trace.places
    )


def check_frames(statuses: NDArray[np.void], sprites: NDArray[np.void], briefing: Briefing) -> None:
    units = sprites["id"][np.isin(sprites["kind"], (Kind.WORM, Kind.SOLDIER))]
    for column, lowest, highest in (
        (statuses["wind"], -1, 1),
        (statuses["sea_y"], -_FAR, _FAR),
        (sprites["x"], -_FAR, _FAR),
        (sprites["y"], -_FAR, _FAR),
        (sprites["kind"], 0, max(Kind)),
        (sprites["pose"], 0, max(Pose)),
        (sprites["team"], NOBODY, len(briefing.teams) - 1),
        (sprites["weapon"], NOBODY, len(briefing.weapons) - 1),
        (units, 0, len(briefing.units) - 1),
    ):
        if len(column) and not lowest <= column.min() <= column.max() <= highest:
            raise ValueError("out of range")
