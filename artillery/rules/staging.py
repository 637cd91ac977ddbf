"""From a match's options to its first position."""

from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import Path
from random import Random

from msgspec.structs import replace
from PIL import Image

from artillery.rules.controller import Cast
from artillery.rules.enlisting import add_soldier, issue_arms
from artillery.rules.frames import NOBODY, Kind
from artillery.rules.game import Game
from artillery.rules.line_up import checked_player, populated, teams_of
from artillery.rules.modes.contest import DEATHMATCH
from artillery.rules.modes.setup import (
    UNUSED_IN_MODE,
    lacks_sites,
    open_contest,
    reserves_of,
    with_mode,
    with_sites,
)
from artillery.rules.names import worm_names
from artillery.rules.options import MODES, WORM_COUNTS, Briefing, MatchOptions, Team, Unit
from artillery.rules.orders import with_checked_orders
from artillery.rules.placing import add_mine, add_unit, set_down
from artillery.rules.props import add_prop
from artillery.rules.ranks import rank_name, ranks
from artillery.rules.schemes import Scheme, SuddenDeathRules, by_weapon, load_scheme
from artillery.rules.weapons import weapon_cards, weapon_index
from artillery.rules.world import Body, seed_dice
from levels.files import BadInput, choose, within
from levels.level import Level, level_file, load_level
from levels.maps import Map, build_map
from levels.sites import arena_of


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
    level = load_level(options.level, UNUSED_IN_MODE) if options.level else Level(terrain=options.terrain)
    folder = level_file(options.level).parent if options.level else Path()
    scheme = load_scheme(options.scheme) if options.scheme else None
    players = [checked_player(player, cast) for player in options.teams]
    with within(options.level):
        scheme = scheme or load_scheme(level.scheme or "classic", folder)
        furnished = bool(level.teams)
        level = with_mode(level, options.mode)
        level = replace(level, teams=teams_of(level, players, options.team_names, cast))
        built = build_map(level, zoned=scheme.zones)
        arena = None
        with within(level.terrain.picture):
            if lacks_sites(level):
                arena = arena_of(built.landscape, cast.roaming_ground(built.landscape))
                level = with_sites(level, built.landscape, arena, options.seed)
            level = populated(level, built, scheme, options, furnished, arena)
        return _named(stage_level(level, built, scheme, options.seed), options.worm_names)


def _named(staged: Stage, names: list[list[str]]) -> Stage:
    """A worm that an order refers to keeps the name that it has there."""
    targets = {order.target for unit in staged.units for order in unit.orders}
    for team, chosen in enumerate(names):
        worms = (index for index, unit in enumerate(staged.units) if unit.team == team)
        for index, name in zip(worms, chosen, strict=False):
            if name and staged.units[index].name not in targets:
                staged.units[index] = replace(staged.units[index], name=name)
    return staged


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
            units.append(Unit(spec.name or next(names), number, orders=spec.orders, health=int(worm.health)))
    for index, post in enumerate(level.soldiers + reserves_of(level)):
        posted = index < len(level.soldiers)
        kind = rank_name(post.kind, f"soldiers[{index}].kind" if posted else "director.kinds")
        soldier = add_soldier(world, post.at, ranks()[kind], post.health)
        soldier.facing = -1 if post.facing == "left" else 1
        if posted:
            settle(soldier, f"soldiers[{index}]")
        units.append(
            Unit(post.name or kind.title(), NOBODY, post.mirrored, kind, post.orders, int(soldier.health))
        )
    open_contest(game.field, level)
    units = with_checked_orders(units)
    issue_arms(world, units)
    for index, barrel in enumerate(level.barrels):
        settle(add_prop(world, Kind.BARREL, *barrel.at), f"barrels[{index}]")
    for index, mine in enumerate(level.mines):
        settle(add_mine(world, mine.at, weapon_index("mine")), f"mines[{index}]")
    for index, crate in enumerate(level.crates):
        body = add_prop(world, Kind.HEALTH_CRATE if crate.kind == "health" else Kind.AMMO_CRATE, *crate.at)
        if crate.weapon is not None:
            body.weapon = weapon_index(*by_weapon({crate.weapon: 1}, f"crates[{index}].weapon"))
        settle(body, f"crates[{index}]")
    return Stage(game, [Team(team.name or "", team.player) for team in level.teams], units, built)
