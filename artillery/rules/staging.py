"""From a match's options to its first position."""

from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import Path
from random import Random
from typing import Literal

from msgspec.structs import replace
from PIL import Image

from artillery.rules.controller import Cast
from artillery.rules.enlisting import add_soldier, issue_arms
from artillery.rules.frames import NOBODY, Kind
from artillery.rules.game import Game
from artillery.rules.modes.contest import CO_OP, DEATHMATCH, MISSION
from artillery.rules.modes.setup import lacks_sites, open_contest, reserves_of, with_mode, with_sites
from artillery.rules.names import TEAM_NAMES, worm_names
from artillery.rules.options import HUMAN, MODES, TEAM_COUNTS, WORM_COUNTS, Briefing, MatchOptions, Team, Unit
from artillery.rules.orders import with_checked_orders
from artillery.rules.placing import add_mine, add_unit, set_down
from artillery.rules.props import add_prop
from artillery.rules.ranks import rank_name, ranks
from artillery.rules.schemes import Scheme, SuddenDeathRules, by_weapon, load_scheme
from artillery.rules.weapons import weapon_cards, weapon_index
from artillery.rules.world import Body, seed_dice
from levels.files import BadInput, choose
from levels.level import (
    BarrelSpec,
    CrateSpec,
    Level,
    MineSpec,
    SiteSpec,
    SoldierSpec,
    TeamSpec,
    WormSpec,
    load_level,
)
from levels.maps import Map, build_map
from levels.sites import arena_of
from levels.spacing import Point
from levels.spawns import place
from terrain.grid import Ints

_DEFAULT_PLAYERS = (HUMAN, "regular")
_SIDES: tuple[Literal["left", "right"], ...] = ("left", "right")
_DRAFT = ("rifleman", "rifleman", "rifleman", "grenadier", "sniper")


@dataclass
class Stage:
    game: Game
    teams: list[Team]
    units: list[Unit]
    map: Map

    @cached_property
    def briefing(self) -> Briefing:
        """Ask before the first shot, since it describes the land as it is."""
        art = None
        if self.map.art is not None:
            png = BytesIO()
            Image.fromarray(self.map.art).save(png, "PNG", compress_level=1)
            art = png.getvalue()
        land = self.map.landscape.dump()
        return Briefing(self.teams, self.units, weapon_cards(), land, self.map.theme, self.map.seed, art)


def stage(options: MatchOptions, cast: Cast) -> Stage:
    if options.mode:
        choose(options.mode, MODES, "mode")
    if options.worms not in WORM_COUNTS:
        raise BadInput(f"a team has {WORM_COUNTS[0]} to {WORM_COUNTS[-1]} worms, not {options.worms}")
    level = load_level(options.level) if options.level else Level(terrain=options.terrain)
    scheme = load_scheme(options.scheme) if options.scheme else None
    players = [_checked_player(player, cast) for player in options.teams]
    try:
        scheme = scheme or load_scheme(level.scheme or "classic", Path(options.level or "").parent)
        furnished = bool(level.teams)
        level = with_mode(level, options.mode)
        level = replace(level, teams=_teams(level, players, options.team_names, cast))
        built = build_map(level, zoned=scheme.zones)
        arena = None
        if lacks_sites(level):
            arena = arena_of(built.landscape, cast.roaming_ground(built.landscape))
            level = with_sites(level, built.landscape, arena, options.seed)
        level = _populated(level, built, scheme, options, furnished, arena)
        staged = stage_level(level, built, scheme, options.seed)
        return _named(staged, options.worm_names)
    except BadInput as error:
        raise BadInput(f"{options.level}: {error}" if options.level else str(error)) from None


def _named(staged: Stage, names: list[list[str]]) -> Stage:
    """A worm that an order refers to keeps the name that it has there."""
    targets = {order.target for unit in staged.units for order in unit.orders}
    for team, chosen in enumerate(names):
        worms = (index for index, unit in enumerate(staged.units) if unit.team == team)
        for index, name in zip(worms, chosen, strict=False):
            if name and staged.units[index].name not in targets:
                staged.units[index] = replace(staged.units[index], name=name)
    return staged


def _checked_player(player: str, cast: Cast) -> str:
    return HUMAN if player.strip().lower() == HUMAN else cast.check(player)


def _teams(level: Level, players: list[str], names: list[str], cast: Cast) -> list[TeamSpec]:
    teams = list(level.teams) or [TeamSpec(player) for player in players or _DEFAULT_PLAYERS]
    if len(players) > len(teams):
        raise BadInput(f"teams: the level has {len(teams)}, but {len(players)} players were given")
    if len(teams) not in TEAM_COUNTS and not (len(teams) == 1 and level.mode in (CO_OP, MISSION)):
        raise BadInput(f"a match has {TEAM_COUNTS[0]} to {TEAM_COUNTS[-1]} teams, not {len(teams)}")
    for index, team in enumerate(teams):
        try:
            player = players[index] if index < len(players) else _checked_player(team.player, cast)
        except BadInput as error:
            raise BadInput(f"teams[{index}].player: {error}") from None
        if not level.commanders and ".py:" not in player:
            player = player.partition(":")[0]
        name = names[index] if index < len(names) else team.name
        teams[index] = replace(team, player=player, name=name or TEAM_NAMES[index])
    return teams


def _populated(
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


def stage_level(level: Level, built: Map, scheme: Scheme, seed: int) -> Stage:
    """Set up a level in which everything already has its place."""
    if level.mode not in (None, DEATHMATCH):
        scheme = replace(scheme, sudden_death=SuddenDeathRules(sea_rise=0, health_loss=0))
    stocks = [
        None if team.ammo is None else by_weapon(team.ammo, f"teams[{number}].ammo")
        for number, team in enumerate(level.teams)
    ]
    # What a level hands out can be used at once.
    handed_out = {name for stock in stocks for name in stock or ()} & scheme.weapons.keys()
    ready = {name: replace(scheme.weapons[name], delay=0) for name in handed_out}
    scheme = replace(scheme, weapons=scheme.weapons | ready)
    game = Game(built.landscape, scheme, len(level.teams), level.wind)
    world = game.world
    seed_dice(world, Random(seed).getrandbits(31))
    names, units = iter(worm_names(seed)), []

    def settle(body: Body, place: str) -> None:
        at = f"[{body.x:g}, {body.y:g}]"
        if not set_down(world, game.land, body):
            raise BadInput(f"{place}.at: {at} is inside the land, or has only sea below it")

    middle = built.landscape.materials.shape[1] / 2
    for number, team in enumerate(level.teams):
        ammo = stocks[number]
        if ammo is None:
            ammo = {name: supply.count for name, supply in scheme.weapons.items()}
        for name, count in ammo.items():
            world.state.stocks[number].ammo[weapon_index(name)] = count
        for index, spec in enumerate(team.worms):
            worm = add_unit(world, Kind.WORM, spec.at, number, spec.health or scheme.health)
            worm.facing = 1 if worm.x < middle else -1
            settle(worm, f"teams[{number}].worms[{index}]")
            units.append(Unit(spec.name or next(names), number, orders=spec.orders))
    for index, post in enumerate(level.soldiers + reserves_of(level)):
        posted = index < len(level.soldiers)
        kind = rank_name(post.kind, f"soldiers[{index}].kind" if posted else "director.kinds")
        soldier = add_soldier(world, post.at, ranks()[kind], post.health)
        soldier.facing = -1 if post.facing == "left" else 1
        if posted:
            settle(soldier, f"soldiers[{index}]")
        units.append(Unit(post.name or kind.title(), NOBODY, post.mirrored, kind, post.orders))
    open_contest(game.field, level)
    units = with_checked_orders(units)
    issue_arms(world, units)
    for index, barrel in enumerate(level.barrels):
        settle(add_prop(world, Kind.BARREL, *barrel.at), f"barrels[{index}]")
    for index, mine in enumerate(level.mines):
        settle(add_mine(world, mine.at, weapon_index("mine")), f"mines[{index}]")
    for index, crate in enumerate(level.crates):
        body = add_prop(world, Kind.HEALTH_CRATE if crate.kind == "health" else Kind.AMMO_CRATE, *crate.at)
        if crate.weapon and crate.kind == "ammo":
            body.weapon = weapon_index(*by_weapon({crate.weapon: 1}, f"crates[{index}].weapon"))
        settle(body, f"crates[{index}]")
    return Stage(game, [Team(team.name or "", team.player) for team in level.teams], units, built)
