"""Who plays, and where everything that a level leaves open starts."""

from random import Random
from typing import Literal

from msgspec.structs import replace

from artillery.rules.controller import Cast
from artillery.rules.modes.contest import CO_OP, MISSION
from artillery.rules.names import TEAM_NAMES
from artillery.rules.options import HUMAN, TEAM_COUNTS, MatchOptions
from artillery.rules.schemes import Scheme
from levels.files import BadInput, within
from levels.level import (
    BarrelSpec,
    CrateSpec,
    Level,
    MineSpec,
    SiteSpec,
    SoldierSpec,
    TeamSpec,
    WormSpec,
)
from levels.maps import Map
from levels.spacing import Point
from levels.spawns import place
from terrain.grid import Ints

_DEFAULT_PLAYERS = (HUMAN, "regular")
_SIDES: tuple[Literal["left", "right"], ...] = ("left", "right")
_DRAFT = ("rifleman", "rifleman", "rifleman", "grenadier", "sniper")


def checked_player(player: str, cast: Cast) -> str:
    return HUMAN if player.strip().lower() == HUMAN else cast.check(player)


def teams_of(level: Level, players: list[str], names: list[str], cast: Cast) -> list[TeamSpec]:
    teams = list(level.teams) or [TeamSpec(player) for player in players or _DEFAULT_PLAYERS]
    if len(players) > len(teams):
        raise BadInput(f"teams: the level has {len(teams)}, but {len(players)} players were given")
    if len(teams) not in TEAM_COUNTS and not (len(teams) == 1 and level.mode in (CO_OP, MISSION)):
        raise BadInput(f"a match has {TEAM_COUNTS[0]} to {TEAM_COUNTS[-1]} teams, not {len(teams)}")
    for index, team in enumerate(teams):
        with within(f"teams[{index}].player"):
            player = players[index] if index < len(players) else checked_player(team.player, cast)
        if not level.commanders and ".py:" not in player:
            player = player.partition(":")[0]
        name = names[index] if index < len(names) else team.name
        teams[index] = replace(team, player=player, name=name or TEAM_NAMES[index])
    return teams


def populated(
    level: Level, built: Map, scheme: Scheme, options: MatchOptions, furnished: bool, arena: Ints | None
) -> Level:
    """Find places for the worms that have none, and for the scheme's extras unless the level is furnished."""
    sizes = [options.worms for team in level.teams if not team.worms]
    if not sizes:
        return level
    extras = {"soldiers": scheme.soldiers, "mines": scheme.mines, "barrels": scheme.barrels}
    extras["crates"] = scheme.crates.start
    wanted = {kind: 0 if furnished or getattr(level, kind) else count for kind, count in extras.items()}
    taken = [thing.at for team in level.teams for thing in team.worms]
    taken += [
        thing.at for things in (level.soldiers, level.mines, level.barrels, level.sites) for thing in things
    ]
    places = place(built.landscape, sizes, options.seed, taken=taken, preferred=arena, **wanted)
    by_flags = level.mode == "capture-the-flag" and len(sizes) == len(level.teams) == len(level.sites)
    spots = iter(_camped(places.worms, level.sites) if by_flags else places.worms)
    random = Random(options.seed)
    return replace(
        level,
        teams=[replace(team, worms=team.worms or [*map(WormSpec, next(spots))]) for team in level.teams],
        soldiers=level.soldiers
        or [
            SoldierSpec(at, random.choice(_SIDES), mirrored=random.random() < 0.5, kind=random.choice(_DRAFT))
            for at in places.soldiers
        ],
        mines=level.mines or [*map(MineSpec, places.mines)],
        barrels=level.barrels or [*map(BarrelSpec, places.barrels)],
        crates=level.crates
        or [
            CrateSpec("health" if random.random() < scheme.crates.health_share else "ammo", at)
            for at in places.crates
        ],
    )


def _camped(teams: list[list[Point]], flags: list[SiteSpec]) -> list[list[Point]]:
    """Deal the same places out again, so that each team starts on the side of its own flag."""
    row, size = sorted(point for team in teams for point in team), len(teams[0])
    order = [
        sum((other.at, n) < (flag.at, number) for n, other in enumerate(flags))
        for number, flag in enumerate(flags)
    ]
    return [row[rank * size : (rank + 1) * size] for rank in order]
