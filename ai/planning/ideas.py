"""Ideas for attacks: where a blast would do most, and ways that each behaviour might get it there."""

from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ai.geometry import directions, scatter
from ai.navigation.graph import coordinates
from ai.planning.arcs import find_open_arcs
from ai.senses import Seen
from ai.skills import Grenades
from ai.trials.attempt import Attempt, Attempts, joined
from ai.trials.lab import Lab
from artillery.rules.bodies import COVER
from artillery.rules.weapons import WeaponRow, weapon_index
from terrain.grid import Floats, distances, lengths
from terrain.jit import kernel
from terrain.land import Land
from terrain.sweep import in_sight

Rings = tuple[tuple[float, int], ...]

_PROBE_RINGS = ((12.5, 12), (24.0, 8))
"""The radius and the number of the points tried round each victim."""
_PROBING = 0.1
"""The most of the budget that the probes may take."""
_SPOTS_EACH = 3
_ARMS_LENGTH = 48.0
_WALKER_RANGE = 450.0
_STAYS_PUT = 0.1
_LANDS_EARLY = 0.55
_BANK_WIDTH = 90.0


def _probes(lab: Lab, me: Seen, victims: list[Seen], rings: Rings) -> Attempts:
    """Set off a rocket's blast at points round each victim."""
    turn = lab.random.random()
    offsets = np.concatenate([radius * directions(360 * (np.arange(n) + turn) / n) for radius, n in rings])
    ideas = Attempt.zeros(len(victims) * len(offsets))
    points = (coordinates(victims)[:, None] + offsets).reshape(-1, 2)
    ideas["weapon"], ideas["probe"], ideas["x"], ideas["y"] = weapon_index("bazooka"), True, me.x, me.y
    ideas["victim"] = np.repeat([victim.id for victim in victims], len(offsets))
    ideas["at_x"], ideas["at_y"] = points.T
    return lab.sample(ideas, _PROBING)


def plain_spots(victims: list[Seen]) -> Attempts:
    spots = Attempt.zeros(len(victims))
    spots["victim"], spots["at_x"], spots["at_y"] = zip(*((v.id, v.x, v.y) for v in victims), strict=True)
    spots["points"] = 50
    return spots


def sweet_spots(lab: Lab, me: Seen, victims: list[Seen], rings: Rings = _PROBE_RINGS) -> Attempts:
    """The victims themselves, and the best few points beside each."""
    tried = _probes(lab, me._replace(y=-10_000.0), victims, rings)
    tried["points"] = tried["terms"]["damage"] + tried["terms"]["kills"] + tried["terms"]["soldier_damage"]
    ranked = np.argsort(-tried["points"].reshape(len(victims), -1), kind="stable")[:, :_SPOTS_EACH]
    best = np.take_along_axis(tried.reshape(len(victims), -1), ranked, axis=1).ravel()
    return joined([plain_spots(victims), best[best["used"]]])


def propose(
    lab: Lab,
    weapon: int,
    row: WeaponRow,
    places: Floats,
    spots: Attempts,
    victims: list[Seen],
    count: int,
    habits: Grenades,
) -> Attempts:
    """About `count` ideas for one weapon; fewer if it has few places that it could work from."""
    random = lab.random
    if row.charged or row.behaviour == "sky":
        appeal = np.maximum(spots["points"], 10.0)
        chosen = spots[["victim", "at_x", "at_y"]][random.choice(len(spots), count, p=appeal / appeal.sum())]
        place = random.integers(len(places), size=count) * (random.random(count) > _STAYS_PUT)
    else:
        place, chosen = _pairs_in_range(lab, row, places, plain_spots(victims), count)
    ideas = Attempt.zeros(len(chosen))
    for field in ("victim", "at_x", "at_y"):
        ideas[field] = chosen[field]
    ideas["weapon"], ideas["fuse"] = weapon, 3
    ideas["seconds"] = random.uniform(0.5, 3.5, len(ideas))
    stand(ideas, places, place)
    if row.behaviour == "walks":
        distance = lengths(ideas["at_x"] - ideas["x"], ideas["at_y"] - ideas["y"])
        ideas["seconds"] = distance / row.speed * random.uniform(0.8, 1.6, len(ideas))
    elif row.charged and not row.homing:
        if row.fused:
            _choose_fuses(ideas, habits, random)
        find_open_arcs(lab, ideas, places)
    return ideas


def stand(ideas: Attempts, places: Floats, place: NDArray[Any] | int) -> None:
    ideas["place"], ideas["x"], ideas["y"] = place, places[place, 0], places[place, 1]


def _pairs_in_range(
    lab: Lab, row: WeaponRow, places: Floats, spots: Attempts, count: int
) -> tuple[NDArray[Any], Attempts]:
    targets = np.column_stack([spots["at_x"], spots["at_y"]])
    distance = distances(places, targets)
    reach = {"hitscan": row.reach, "walks": _WALKER_RANGE}.get(row.behaviour, _ARMS_LENGTH + row.damage / 2)
    usable = distance < reach
    if row.behaviour == "hitscan":
        _keep_those_in_sight(lab.scratch.land, places, targets, usable)
    place, spot = np.nonzero(usable)
    # Victims take turns, so that one who is hard to get at is not crowded out; staying put comes first.
    luck = lab.random.random(len(place)) * (place > 0)
    order = np.lexsort((luck, spot))
    rank = np.arange(len(order)) - np.searchsorted(spot[order], spot[order])
    kept = order[np.argsort(rank, kind="stable")[:count]]
    return place[kept], spots[spot[kept]]


@kernel
def _keep_those_in_sight(land: Land, places: Floats, targets: Floats, usable: NDArray[np.bool_]) -> None:
    for place in range(len(places)):
        for target in range(len(targets)):
            if usable[place, target]:
                x, y, to_x, to_y = places[place, 0], places[place, 1], targets[target, 0], targets[target, 1]
                usable[place, target] = in_sight(land, x, y, to_x, to_y - 4.0, COVER)


def _choose_fuses(ideas: Attempts, habits: Grenades, random: Generator) -> None:
    """Time a grenade to burst as it arrives; or let it land early, or throw it wide for a bank shot."""
    count = len(ideas)
    ideas["fuse"] = random.choice(habits.fuses, count)
    lands = random.random(count) < _LANDS_EARLY
    ideas["seconds"] = np.where(lands, 0.0, ideas["fuse"])
    if habits.banks:
        ideas["bouncy"] = lands & (random.random(count) < 0.5)
        wide = scatter(random, 2, count) * _BANK_WIDTH * ideas["bouncy"]
        ideas["at_x"] += wide[0]
        ideas["at_y"] += wide[1]


def vary(parents: Attempts, places: Floats, neighbours: NDArray[Any], random: Generator) -> Attempts:
    """Ideas like these: a nearby point, a slightly different arc, now and then a few steps to one side.

    `neighbours` has a row for each parent: the places nearest its own.
    """
    ideas, count = parents.copy(), len(parents)
    missed = (parents["points"] <= 0) & ~parents["bouncy"]  # a bank shot that is off needs only a touch
    boldness = random.choice([1.5, 5.0, 14.0], count) + np.minimum(parents["miss"], 300) * missed * 0.3
    ideas["aimed"] = False
    ideas["at_x"] += scatter(random, count) * boldness
    ideas["at_y"] += scatter(random, count) * boldness
    timed = ideas["seconds"] == ideas["fuse"]
    ideas["seconds"] *= np.where(timed, 1.0, 1 + scatter(random, count) * 0.012 * np.minimum(boldness, 20))
    moved = neighbours[np.arange(count), random.integers(neighbours.shape[1], size=count)]
    stand(ideas, places, np.where(random.random(count) < 0.3, moved, parents["place"]))
    return ideas
