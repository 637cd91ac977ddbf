"""When nothing can hit an enemy: blast away what shields it, or dig out of a hole."""

from collections.abc import Iterator

import numpy as np

from ai.geometry import directions
from ai.navigation.graph import coordinates
from ai.planning.ideas import stand
from ai.planning.lanes import Lanes
from ai.planning.plan import Plan
from ai.planning.support import plan_for, tools_at_hand, uses
from ai.planning.survey import Survey
from ai.senses import Seen
from ai.trials.attempt import Attempt, Attempts, joined
from ai.trials.worth import FAR_MISS
from artillery.rules.frames import Kind
from artillery.rules.weapons import weapon_rows
from terrain.grid import Floats, Ints, distances

DANGER_SHARE = 0.35
"""A worm that has no shot must put up with some danger to get one."""

_BREAKTHROUGH = 90.0
"""Points for laying open an enemy that nothing could reach."""
_NOTHING_TO_SAVE_FOR = 0.25
_VICTIMS = 4
_MATES = 3
_OWN_PLACES = 8
_BLASTS = 60
_SAME_BLAST = 32
_HEMMED_IN = 150.0
_WAYS_OUT = directions(np.array([0.0, 15, 30, 150, 165, 180, -20, -160]))
_OPEN_AIR = 220.0
_WAY_OUT = 0.3


def digging_plans(survey: Survey, tried: list[Attempts]) -> Iterator[Plan]:
    """`tried` is what the search for a shot has tried in vain."""
    if survey.out_of_time:
        return
    situation, land, sea_y = survey.situation, survey.view.land, survey.view.landscape.sea_y
    diggers = [weapon for weapon, row in tools_at_hand(survey) if row.behaviour in ("digs", "hitscan")]
    worms = [enemy for enemy in situation.enemies if enemy.kind == Kind.WORM]
    if victims := survey.nearest(worms, _VICTIMS):
        front = int(np.argmin(survey.distance_to_enemy(survey.xy) + survey.tolls))
        places = _spread(survey, front)
        mates = survey.nearest([mate for mate in situation.team if mate != survey.me], _MATES)
        origins = np.array([*survey.xy[places], *coordinates(mates)])
        lanes = Lanes(land, sea_y, origins, coordinates(victims))
        blasts = [*_distinct(survey, tried), *_at_the_mouths(survey, lanes, places, victims)]
        yield from _best(survey, lanes, blasts, "Blast a way through to {victim} with the {weapon}", victims)
        mark = coordinates([situation.nearest_enemy(*survey.xy[front])])
        straight = [uses(survey, weapon, front, mark) for weapon in diggers]
        yield from _best(survey, lanes, straight, "Dig towards {victim} with the {weapon}", victims)

    if np.ptp(survey.xy, axis=0).max() < _HEMMED_IN:
        fan = _WAYS_OUT * _OPEN_AIR
        for side in (1, -1):
            end = int(np.argmax(survey.xy[:, 0] * side))
            marks = survey.xy[end] + fan[fan[:, 0] * side > 0]
            ways = [uses(survey, weapon, end, marks) for weapon in diggers]
            lanes = Lanes(land, sea_y, survey.xy[[end]], marks, lob=False)
            yield from _best(survey, lanes, ways, "Dig its way out with the {weapon}", [])


def _spread(survey: Survey, first: int) -> Ints:
    """Some of the places in reach, each as far as it can be from those before."""
    chosen, apart = [first], np.full(len(survey.xy), np.inf)
    for _ in range(min(_OWN_PLACES, len(survey.xy)) - 1):
        apart = np.minimum(apart, distances(survey.xy, survey.xy[chosen[-1]]))
        chosen.append(int(apart.argmax()))
    return np.array(chosen)


def _distinct(survey: Survey, tried: list[Attempts]) -> Iterator[Attempts]:
    """The cheapest way to set off a blast in each spot, nearest the enemy first."""
    if tried:
        attempts = joined(tried)
        (blasts,) = np.nonzero(attempts["used"] & (attempts["miss"] < FAR_MISS) & (attempts["power"] > 0))
        blasts = blasts[np.argsort(-_net(survey, attempts)[blasts], kind="stable")]
        spots = np.column_stack([attempts["miss_x"], attempts["miss_y"]])[blasts] // _SAME_BLAST
        blasts = blasts[np.unique(spots, axis=0, return_index=True)[1]]
        yield attempts.take(blasts[np.argsort(attempts["miss"][blasts], kind="stable")[:_BLASTS]])


def _at_the_mouths(survey: Survey, lanes: Lanes, places: Ints, victims: list[Seen]) -> Iterator[Attempts]:
    """A rocket at the point where each of the worm's own lanes first meets the land."""
    rockets = [weapon for weapon, row in tools_at_hand(survey) if row.behaviour == "flies" and row.crater]
    if rockets:
        mark, origin, plug = lanes.mouths()
        own = origin < len(places)
        ideas = Attempt.zeros(own.sum())
        ideas["weapon"] = min(rockets, key=survey.doctrine.prices.__getitem__)
        ideas["victim"] = np.take([victim.id for victim in victims], mark[own])
        ideas["at_x"], ideas["at_y"], ideas["seconds"] = (plug[field][own] for field in ("x", "y", "seconds"))
        ideas["seconds"] *= 1.04  # a little short of full power, which the wind may call for
        stand(ideas, survey.xy, places[origin[own]])
        yield ideas


def _net(survey: Survey, attempts: Attempts) -> Floats:
    prices = np.zeros(len(weapon_rows()))
    prices[[*survey.doctrine.prices]] = [*survey.doctrine.prices.values()]
    costs = prices[attempts["weapon"]] * _NOTHING_TO_SAVE_FOR + survey.tolls[attempts["place"]]
    net: Floats = attempts["points"] - costs
    return net


def _best(
    survey: Survey, lanes: Lanes, batches: list[Attempts], summary: str, victims: list[Seen]
) -> Iterator[Plan]:
    """The attempt that opens the lanes most for its cost. With no victims, they are ways out."""
    if not sum(map(len, batches)):
        return
    attempts, thickness = joined(batches), [lanes.thickness(survey.view.land)]
    for attempt in attempts.reshape(-1, 1):
        used = survey.lab.sample(attempt, 1)["used"][0]
        thickness.append(lanes.thickness(survey.scratch.land) if used else thickness[0])
    before, *after = lanes.openness(np.array(thickness))
    opened = (np.array(after) - before) * _BREAKTHROUGH
    gain = opened.sum(axis=1) if victims else opened.max(axis=1) * _WAY_OUT
    best = int(np.argmax(np.where(gain > 0, gain + _net(survey, attempts), -np.inf)))
    if gain[best] > 0:
        weapon = weapon_rows()[attempts["weapon"][best]].title.lower()
        victim = survey.name(victims[opened[best].argmax()].id) if victims else ""
        words = summary.format(victim=victim, weapon=weapon)
        plan = plan_for(survey, "advance", words, attempts[[best]], danger_share=DANGER_SHARE)
        plan.terms["ammunition"] *= _NOTHING_TO_SAVE_FOR
        plan.terms["digging"] = gain[best]
        yield plan
