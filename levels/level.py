"""The level file. Weapons, schemes and players are only names here; the game checks them."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from levels.files import BadInput, choose, within
from levels.seeds import parse_seed
from levels.sizes import parse_size
from levels.styles import style_names
from levels.themes import theme_names
from levels.toml_files import locate, names_in, path_from, read_toml
from levels.toml_values import PathText
from levels.unused_keys import Unused
from terrain.stored import MAX_SIDE

VERSION: Final = 1
DEFAULT_SIZE = (2560, 1280)
BUILTIN = Path(__file__).parent / "builtin"
LESSONS = BUILTIN / "academy"
_RESERVES = ("rifleman", "rifleman", "grenadier", "sniper")

Coordinate = Annotated[float, Meta(ge=-MAX_SIDE, le=2 * MAX_SIDE)]
Place = tuple[Coordinate, Coordinate]
Outline = Annotated[list[Place], Meta(min_length=3, max_length=1000)]
Count = Annotated[int, Meta(ge=1, le=1000)]
Words = Annotated[str, Meta(max_length=300)]
ZoneName = Literal["open", "beach", "forest", "cave", "river"]
Pixels = Annotated[int, Meta(ge=0, le=MAX_SIDE)]
Share = Annotated[float, Meta(ge=0, le=1)]
Health = Annotated[int, Meta(ge=1, le=9999)]
Name = Annotated[str, Meta(max_length=80)]
TreeSpec = tuple[Pixels, Pixels, Annotated[int, Meta(ge=16, le=200)], Annotated[int, Meta(ge=8, le=100)]]


class Spec(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A table of the level file."""


class ShapeSpec(Spec, frozen=True):
    outline: Outline
    material: Literal["soil", "sand", "rock", "wood", "air"] = "soil"
    rounding: Annotated[float, Meta(ge=0, le=500)] = 0


class TerrainSpec(Spec, frozen=True):
    picture: PathText | None = None
    shapes: Annotated[list[ShapeSpec], Meta(max_length=200)] = []
    plan: bool = False
    """The picture's colours stand for materials, and the theme gives them their texture."""
    trees: Annotated[list[TreeSpec], Meta(max_length=2000)] = []
    """Each is the x and y of its foot, its height and the radius of its crown."""
    sea: Pixels | None = None
    style: str = "island"
    seed: int | str = 0
    size: tuple[int, int] | str = DEFAULT_SIZE
    theme: str | None = None
    """If left out, the seed picks one."""
    roughness: Share = 0.5
    forest: Share = 0.5
    rivers: Share = 0.5
    mirror: bool = False

    @property
    def seed_number(self) -> int:
        return parse_seed(str(self.seed))

    @property
    def dimensions(self) -> tuple[int, int]:
        return parse_size(self.size if isinstance(self.size, str) else "{}x{}".format(*self.size))


class ZoneSpec(Spec, frozen=True):
    kind: ZoneName
    outline: Outline


class OrderSpec(Spec, frozen=True):
    do: Literal["move", "defend", "attack", "interact", "use", "seek", "follow"]
    at: Place | None = None
    target: Name | None = None
    """The name of the unit to attack or follow."""
    what: Literal["crate", "alarm"] | None = None
    item: str | None = None
    rounds: Count | None = None
    """After so many, it goes on to its next order, done or not."""


Orders = Annotated[list[OrderSpec], Meta(max_length=32)]


class WormSpec(Spec, frozen=True):
    at: Place
    health: Health | None = None
    name: Name | None = None
    orders: Orders = []


class TeamSpec(Spec, frozen=True):
    player: PathText = "human"
    name: Name | None = None
    ammo: dict[str, Annotated[int, Meta(ge=0, le=9999)]] | None = None
    worms: Annotated[list[WormSpec], Meta(max_length=8)] = []


class SoldierSpec(Spec, frozen=True):
    at: Place
    facing: Literal["left", "right"] = "left"
    health: Annotated[int, Meta(ge=1, le=100)] = 100
    mirrored: bool = False
    kind: str = "rifleman"
    name: Name | None = None
    orders: Orders = []


class CrateSpec(Spec, frozen=True):
    kind: Literal["health", "ammo"]
    at: Place
    weapon: str | None = None


class MineSpec(Spec, frozen=True):
    at: Place


class BarrelSpec(Spec, frozen=True):
    at: Place


class SiteSpec(Spec, frozen=True):
    """The mode says what it is: a flag, the relic, a stronghold or a command post."""

    at: Place


class DirectorSpec(Spec, frozen=True):
    gates: Annotated[list[Place], Meta(min_length=1, max_length=32)]
    kinds: Annotated[tuple[str, ...], Meta(min_length=1, max_length=12)] = _RESERVES
    """The reserves, in the order that they are sent. The fallen are sent again."""
    health: Annotated[int, Meta(ge=1, le=100)] = 40
    peak: Count = 2
    lull: Annotated[int, Meta(ge=0, le=1000)] = 3


class GoalSpec(Spec, frozen=True):
    do: Literal["reach", "destroy", "collect", "survive"]
    prompt: Words = ""
    at: Place | None = None
    zone: ZoneName | None = None
    count: Count | None = None

    def __post_init__(self) -> None:
        if self.do == "reach" and (self.at is None) == (self.zone is None):
            raise ValueError("a goal to reach needs either `at` or `zone`")


class Level(Spec, frozen=True, kw_only=True):
    version: Literal[1] = VERSION
    name: Name = ""
    about: Words = ""
    scheme: PathText | None = None
    mode: str | None = None
    target: Count | None = None
    rounds: Count | None = None
    commanders: bool = True
    unseen: bool = False
    """The goals are failed if a soldier fires, if only a flare."""
    wind: Annotated[float, Meta(ge=-1, le=1)] | None = None
    terrain: TerrainSpec
    zones: Annotated[list[ZoneSpec], Meta(max_length=64)] = []
    teams: Annotated[list[TeamSpec], Meta(max_length=6)] = []
    soldiers: Annotated[list[SoldierSpec], Meta(max_length=64)] = []
    crates: Annotated[list[CrateSpec], Meta(max_length=64)] = []
    mines: Annotated[list[MineSpec], Meta(max_length=64)] = []
    barrels: Annotated[list[BarrelSpec], Meta(max_length=64)] = []
    sites: Annotated[list[SiteSpec], Meta(max_length=8)] = []
    goals: Annotated[list[GoalSpec], Meta(max_length=32)] = []
    director: DirectorSpec | None = None


_GENERATOR = "style roughness forest rivers mirror"
_UNUSED = (
    Unused(TerrainSpec, f"size {_GENERATOR}", lambda t, _: t.picture is not None, "the land is a `picture`"),
    Unused(TerrainSpec, "shapes", lambda t, _: t.picture is not None, "the land is a `picture`"),
    Unused(TerrainSpec, _GENERATOR, lambda t, _: t.shapes, "the land is drawn by `shapes`"),
    Unused(TerrainSpec, "plan", lambda t, _: t.picture is None, "there is no `picture`"),
    Unused(TerrainSpec, "forest rivers", lambda _, level: level.zones, "the level lists its own `zones`"),
    Unused(CrateSpec, "weapon", lambda crate, _: crate.kind == "health", "this is a health crate"),
    Unused(OrderSpec, "at", lambda o, _: o.do in ("attack", "seek", "follow"), "the order is to find a unit"),
    Unused(
        OrderSpec,
        "target",
        lambda order, _: order.do not in ("attack", "seek", "follow"),
        "only an order to attack, seek or follow has one",
    ),
    Unused(OrderSpec, "what", lambda order, _: order.do != "interact", "this is no order to interact"),
    Unused(OrderSpec, "item", lambda order, _: order.do != "use", "this is no order to use"),
    Unused(GoalSpec, "zone", lambda goal, _: goal.do != "reach", "this is no goal to reach"),
    Unused(GoalSpec, "count", lambda goal, _: goal.do == "reach", "a place is reached only once"),
    Unused(Level, "mode target sites", lambda level, _: level.goals, "a level with `goals` is a mission"),
    Unused(Level, "unseen", lambda level, _: not level.goals, "there are no `goals` to fail"),
    Unused(
        Level,
        "unseen",
        lambda level, _: level.teams and not (level.soldiers or level.director),
        "there are no soldiers",
    ),
)
"""A key that an option such as `--mode`, `--scheme` or `--team` can bring into use is not among them."""


def level_names() -> list[str]:
    return names_in(BUILTIN)


def lesson_names() -> list[str]:
    """In the order that they are taught, which their names begin with."""
    return names_in(LESSONS)


def level_file(file_or_name: str) -> Path:
    return locate(file_or_name, "level", BUILTIN, LESSONS)


def load_level(file_or_name: str, unused: Sequence[Unused] = ()) -> Level:
    """Read a level file or a built-in level, with the paths of its picture and commanders made absolute.

    `unused` is for the keys that only the game can tell would be ignored.
    """
    path = level_file(file_or_name)
    folder = path.parent.absolute()
    beside_preview = Unused(
        TerrainSpec,
        "plan trees seed",
        lambda terrain, _: _names_preview(terrain, folder),
        "the `picture` is the preview of a saved map, whose own file gives these",
    )
    level = read_toml(path, Level, [*_UNUSED, beside_preview, *unused])
    with within(f"{path}: terrain"):
        terrain = _checked(level.terrain, folder)
    teams = [replace(team, player=_with_commander_in(folder, team.player)) for team in level.teams]
    return replace(level, name=level.name or path.stem, terrain=terrain, teams=teams)


def _names_preview(terrain: TerrainSpec, folder: Path) -> bool:
    if terrain.picture is None:
        return False
    from levels.pictures import is_preview  # Pillow is slow to load

    return is_preview(path_from(folder, terrain.picture))


def _with_commander_in(folder: Path, player: str) -> str:
    skill, _, commander = player.partition(":")
    return f"{skill}:{path_from(folder, commander)}" if re.search(r"[./\\]", commander) else player


def _checked(terrain: TerrainSpec, folder: Path) -> TerrainSpec:
    picture = terrain.picture
    if picture is not None:
        picture = str(path_from(folder, picture))
        if not os.path.exists(picture):  # noqa: PTH110
            raise BadInput(f"the picture {picture} does not exist")
    return replace(
        terrain,
        picture=picture,
        seed=terrain.seed_number,
        size=terrain.dimensions,
        style=choose(terrain.style, style_names(), "style"),
        theme=terrain.theme and choose(terrain.theme, theme_names(), "theme"),
    )
