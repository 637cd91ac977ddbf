"""The options that every command which plays matches has."""

import random
from pathlib import Path
from typing import Annotated

from typer import Option

from artillery.cli.arguments import trust
from artillery.rules.options import MatchOptions
from levels.files import BadInput, choose
from levels.level import DEFAULT_SIZE, TerrainSpec
from levels.seeds import parse_seed
from levels.sizes import parse_size
from levels.styles import style_names

Teams = Annotated[
    list[str] | None,
    Option(
        "--team",
        metavar="PLAYER",
        callback=trust,
        help="Once for each team: human, or a bot such as veteran:turtle.",
    ),
]
Worms = Annotated[int, Option(help="In each team, from 1 to 8.")]
Seed = Annotated[str | None, Option(help="A number or a word. Random if left out.")]
Style = Annotated[str | None, Option(help="The kind of map; see `list`.")]
Size = Annotated[str | None, Option(metavar="WxH", help="Of the map; 2560x1280 if left out.")]
MapPath = Annotated[Path | None, Option("--map", help="A picture, map folder or .hwp to play on.")]
LevelName = Annotated[str | None, Option(metavar="FILE|NAME", help="A level to play.")]
SchemeName = Annotated[str | None, Option(metavar="FILE|NAME", help="The rules; classic if left out.")]
Mode = Annotated[str | None, Option(help="How to win; see `list`.")]


def match_options(
    teams: list[str] | None,
    worms: int,
    seed: str | None,
    style: str | None,
    size: str | None,
    source: Path | None,
    level: str | None,
    scheme: str | None,
    mode: str | None,
) -> MatchOptions:
    sources = {"--level": level, "--map": source, "--style" if style else "--size": style or size}
    if len(given := [option for option, value in sources.items() if value]) > 1:
        raise BadInput(f"{given[0]} and {given[1]} both say what the map is; give only one")
    number = random.randrange(1_000_000) if seed is None else parse_seed(seed)
    terrain = TerrainSpec(
        picture=str(source) if source else None,
        style=choose(style or TerrainSpec().style, style_names(), "style"),
        size=parse_size(size) if size else DEFAULT_SIZE,
        seed=number,
    )
    return MatchOptions(
        teams=teams or [],
        worms=worms,
        seed=number,
        terrain=terrain,
        level=level,
        scheme=scheme,
        mode=mode,
    )
