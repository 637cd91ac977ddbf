"""Themes: the colours of a map. They change nothing about how it plays."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from levels.files import choose
from levels.toml_files import names_in, read_toml

FOLDER = Path(__file__).parent

Channel = Annotated[int, Meta(ge=0, le=255)]
Colour = tuple[Channel, Channel, Channel]


class Theme(Struct, frozen=True, forbid_unknown_fields=True):
    name: str

    sky_top: Colour
    sky_bottom: Colour
    far_hills: Colour
    near_hills: Colour
    sea: Colour
    river: Colour
    foliage: Colour
    trunk: Colour
    tree_shape: Literal["round", "pine", "palm"]
    crater_rim: Colour
    back_wall: Colour
    drift: Literal["leaves", "snow", "sand", "embers"]
    """What blows about in the wind."""
    drift_colour: Colour

    outline: Colour
    turf: Colour
    """The strip on top of the soil: grass, snow or ash."""
    strata: tuple[Colour, Colour, Colour, Colour]
    stone: Colour
    gem: Colour
    sand: Colour
    wood: Colour
    rock: Colour


def theme_names() -> list[str]:
    return names_in(FOLDER)


def load_theme(name: str) -> Theme:
    return read_toml(FOLDER / f"{choose(name, theme_names(), 'theme')}.toml", Theme)
