"""Looking at the reply: what the enemy who moves next could do to the position that a plan leaves."""

import numpy as np

from ai.navigation.graph import Graph, Place, coordinates
from ai.planning.ideas import sweet_spots
from ai.planning.plan import Plan
from ai.planning.search import Search
from ai.planning.survey import Survey
from ai.senses import look_round
from ai.skills import skills
from ai.trials.attempt import Attempt
from ai.trials.budget import FOR_A_DECISION
from ai.trials.lab import Lab, new_stakes
from ai.trials.scratch import Scratch
from artillery.rules.frames import NOBODY, Kind
from artillery.rules.rulebook import ticks
from artillery.rules.weapons import weapon_index
from terrain.grid import Floats

_PLANS = 3
_OUT_OF_THE_RUNNING = 25.0
_TRIALS = 60
_LEAST_BUDGET = FOR_A_DECISION // 3
"""With less, it would search some replies better than others, and could not compare them."""
_RING = ((7.0, 2), (13.0, 8))
_NOT_FOUND = 0.3
_ENEMY_TICKS = ticks(10)
_USUAL_WEAPONS = ("bazooka", "grenade", "shotgun")
"""Another team's stock is not on show."""


def weigh_replies(survey: Survey, plans: list[Plan]) -> None:
    """Give the leading plans a `reply` term: 0 for the one that leaves the worst, and more for the others.

    The leader is also looked at with each of its other retreats, and takes the best.
    """
    leading = sorted((plan for plan in plans if not plan.rejected), key=lambda plan: -plan.points)[:_PLANS]
    leading = [plan for plan in leading if plan.points > leading[0].points - _OUT_OF_THE_RUNNING]
    # With no shot of its own, the enemy is unlikely to have one; and a worm that will shoot decides again.
    if not any(plan.intent == "shoot" for plan in leading) or "shot_afterwards" in leading[0].terms:
        return
    leader = leading[0]
    variants = [plan for plan in leading if "shot_afterwards" not in plan.terms] + leader.other_retreats
    if len(variants) < 2 or survey.scratch.budget.left < _LEAST_BUDGET:
        return
    seed = int(survey.random.integers(2**30))
    places = _enemy_places(survey)
    replies = [_best_reply(survey, aftermath(survey, plan), places, seed) for plan in variants]
    for plan, reply in zip(variants, replies, strict=True):
        plan.terms["reply"] = (max(replies) - reply) * survey.doctrine.caution
    best = max([leader, *leader.other_retreats], key=lambda plan: plan.points)
    leader.retreat, leader.terms, leader.attempt = best.retreat, best.terms, best.attempt


def aftermath(survey: Survey, plan: Plan) -> Scratch:
    attempt = plan.attempt
    if attempt is None:
        attempt = Attempt.zeros(1)
        attempt["weapon"], attempt["x"], attempt["y"] = NOBODY, plan.place.x, plan.place.y
    survey.lab.run(attempt.copy(), plan.way_out)
    return survey.scratch.onwards()


def _enemy_places(survey: Survey) -> Floats:
    """Where the next enemy could soon fire from, and where the others stand."""
    enemy, scratch = survey.next_enemy, Scratch(survey.view.world, survey.view.land, survey.scratch.budget)
    places = Graph().explore(scratch, enemy.id, [Place(enemy.x, enemy.y)], _ENEMY_TICKS)
    return np.vstack([coordinates(places), coordinates(survey.situation.enemies)])


def _best_reply(survey: Survey, scratch: Scratch, places: Floats, seed: int) -> float:
    """The most that the enemy could do to this worm. No choice of its moves its team-mates."""
    worms = [body for body in look_round(scratch.start) if body.kind == Kind.WORM]
    me = [worm for worm in worms if worm.id == survey.me.id]
    theirs = [worm for worm in worms if worm.team != survey.me.team]
    if not (me and theirs):
        return 0.0
    expected = survey.next_enemy
    enemy = min(theirs, key=lambda worm: (worm.team != expected.team, worm.id < expected.id, worm.id))
    scratch.start.state.wind, scratch.start.bodies[enemy.id].armed = 0.0, True
    weapons = [weapon_index(name) for name in _USUAL_WEAPONS]
    for weapon in weapons:
        scratch.start.state.stocks[enemy.team].ammo[weapon] = 1
    lab = Lab(scratch, enemy.id, new_stakes(enemy.team), np.random.default_rng(seed))
    spots = sweet_spots(lab, enemy, me, _RING)
    search = Search(lab, places, np.zeros(len(places)), dict.fromkeys(weapons, 0.0), skills()["perfect"])
    search.run(spots, me, _TRIALS, rounds=0)
    survey.other_trials += scratch.trials
    # The best few, since one lucky trial says little; and a share of the best blast, for the shots not found.
    found = np.sort(search.tried["points"].clip(0))[-3:].sum() / 3
    return float((1 - _NOT_FOUND) * found + _NOT_FOUND * spots["points"].max())
