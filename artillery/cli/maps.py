"""The `map` command: make a map, look at it and keep it."""

import os
import random
import shlex
from pathlib import Path
from subprocess import list2cmdline
from typing import TYPE_CHECKING, Annotated, Any

from msgspec.structs import replace
from typer import Option

from artillery.cli.arguments import Force
from artillery.cli.match_options import LevelName, MapPath, Seed, Size, Style
from artillery.cli.output import AsJson, print_json, say
from levels.files import BadInput, noting_inputs
from levels.level import Level, TerrainSpec, load_level
from levels.outputs import Guard, Output
from levels.seeds import SEEDS, parse_seed
from levels.sizes import parse_size
from terrain.materials import Material, Zone

if TYPE_CHECKING:
    from levels.maps import Map

MOST_ON_A_SHEET = 100
TEAMS = [4, 4]
"""The teams whose starting places are reported."""


def map_command(
    out: Annotated[Path, Option(metavar="FILE.png", help="The picture; a level file is written beside it.")],
    seed: Seed = None,
    style: Style = None,
    size: Size = None,
    theme: Annotated[str | None, Option(help="The colours. The seed picks them if left out.")] = None,
    roughness: Annotated[float | None, Option(help="From 0, smooth, to 1, craggy.")] = None,
    sea: Annotated[int | None, Option(min=0, help="The depth of the sea, in pixels.")] = None,
    forest: Annotated[float | None, Option(help="From 0, no trees, to 1.")] = None,
    rivers: Annotated[float | None, Option(help="From 0, no rivers, to 1.")] = None,
    mirror: Annotated[bool | None, Option("--mirror", help="Make both halves alike.")] = None,
    source: MapPath = None,
    level: LevelName = None,
    zones: Annotated[bool, Option("--zones", help="Tint the zones.")] = False,
    count: Annotated[
        int | None, Option(min=1, max=MOST_ON_A_SHEET, help="A contact sheet of this many seeds.")
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Generate or import a map, and write its picture and a level file that plays it."""
    if out.suffix.lower() != ".png":
        raise BadInput(f"--out {out}: the name must end in .png")
    shares = {"roughness": roughness, "forest": forest, "rivers": rivers}
    for name, share in shares.items():
        if share is not None and not 0 <= share <= 1:
            raise BadInput(f"--{name} {share}: give a number from 0 to 1")
    shaping = _given(style=style, size=None if size is None else parse_size(size), mirror=mirror, **shares)
    general = _given(
        seed=None if seed is None else parse_seed(seed), theme=theme, sea=sea, picture=source and str(source)
    )

    fresh = Level(terrain=TerrainSpec(seed=0 if source else random.randrange(1_000_000)))
    with noting_inputs() as inputs:
        chosen = fresh if level is None else load_level(level)
    terrain = replace(chosen.terrain, **shaping, **general)
    if terrain.shapes and source:
        raise BadInput("--level and --map both say what the map is; give only one")
    if (terrain.picture or terrain.shapes) and (useless := [*shaping, *_given(count=count)]):
        origin = terrain.picture or f"the shapes in {level}"
        raise BadInput(f"--{useless[0]} is for generated maps, and this one comes from {origin}")

    chosen = replace(chosen, terrain=terrain)
    if count is None:
        report, summary = _one(chosen, out, Guard(force, inputs), zones)
    else:
        report, summary = _sheet(chosen, out, Guard(force, inputs), zones, count)
    if as_json:
        print_json(report)
    else:
        say(*summary)


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _one(level: Level, out: Path, guard: Guard, zones: bool) -> tuple[dict[str, Any], list[str]]:
    from levels.maps import build_map
    from levels.saving import save_map

    with noting_inputs() as pictures:
        map = build_map(level)
    report = _describe(map)
    level_file = save_map(map, out, Guard(guard.force, [*guard.inputs, *pictures]), zones=zones)
    terrain = level.terrain
    origin = level.name if terrain.shapes else terrain.picture or f"{terrain.style}, seed {map.seed}"
    summary = "Wrote {}: {}, {}x{}.".format(out, origin, *report["size"])
    quoted = list2cmdline([level_file]) if os.name == "nt" else shlex.quote(str(level_file))
    advice = f"Play it with --level {quoted}" if report["spawns"] else "It has no room for two teams of four."
    return report | {"level": str(level_file)}, [summary, advice]


def _sheet(
    level: Level, out: Path, guard: Guard, zones: bool, count: int
) -> tuple[dict[str, Any], list[str]]:
    from levels.maps import build_map
    from levels.pictures import as_png
    from levels.sheets import contact_sheet, thumbnail

    guard.check({out: Output.SHEET})
    seeds = [(level.terrain.seed_number + step) % SEEDS for step in range(count)]
    reports, thumbnails = [], []
    for seed in seeds:
        map = build_map(replace(level, terrain=replace(level.terrain, seed=seed)))
        reports.append(_describe(map))
        thumbnails.append(thumbnail(map, zones))
    guard.write({out: (Output.SHEET, as_png(contact_sheet(thumbnails)))})
    summary = f"Wrote {out}: {level.terrain.style}, seeds {seeds[0]} to {seeds[-1]}."
    return reports[0] | {"maps": reports}, [summary]


def _describe(map: "Map") -> dict[str, Any]:
    import numpy as np

    from levels.spawns import place

    landscape = map.landscape
    try:
        teams = place(landscape, TEAMS, map.seed).worms
    except BadInput:
        teams = []
    return {
        "seed": map.seed,
        "theme": map.theme.name,
        "size": landscape.materials.shape[::-1],
        "sea": len(landscape.materials) - landscape.sea_y,
        "land_pixels": int(np.count_nonzero(landscape.materials >= Material.SAND.value)),
        "zones": [zone.label for zone in Zone if zone.value in landscape.zones],
        "spawns": [worm for team in teams for worm in team],
    }
