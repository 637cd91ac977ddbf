"""Looking at the reply: what the enemy who moves next could do to the position that a plan leaves."""

import numpy as np

from ai.planning.ideas import plain_spots, probes
from ai.planning.plan import Plan
from ai.planning.search import Search
from ai.planning.survey import Survey
from ai.senses import look_round
from ai.skills import skills
from ai.trials.attempt import blank_attempts
from ai.trials.lab import Lab, new_stakes
from ai.trials.scratch import Scratch
from artillery.rules.frames import NOBODY, Kind
from artillery.rules.weapons import weapon_index

_PLANS = 4
_OUT_OF_THE_RUNNING = 25.0
_TRIALS = 50
_RING = ((7.0, 2), (14.0, 6))
_WEIGHT = 0.6
_WALLED_OFF = 6.0
"""With less exposure than this round about, the enemy has no way to reply that is worth looking at."""
_FROM_ANYWHERE = 0.6
"""The enemy may move before it fires, so this much of the reply is the best blast, however it gets there."""
_USUAL_WEAPONS = ("bazooka", "grenade", "shotgun")
"""Another team's stock is not on show."""


def weigh_replies(survey: Survey, plans: list[Plan]) -> None:
    """Give the leading plans a `reply` term: 0 for the one that leaves the worst, more for the others."""
    leading = sorted((plan for plan in plans if not plan.rejected), key=lambda plan: -plan.points)[:_PLANS]
    leading = [plan for plan in leading if plan.points > leading[0].points - _OUT_OF_THE_RUNNING]
    if len(leading) < 2 or any("shot_afterwards" in plan.terms for plan in leading[:1]):
        return
    if survey.dangers["exposure"].mean() < _WALLED_OFF:
        return
    seed = int(survey.random.integers(2**30))
    replies = [_best_reply(survey, aftermath(survey, plan), seed) for plan in leading]
    for plan, reply in zip(leading, replies, strict=True):
        plan.terms["reply"] = (max(replies) - reply) * _WEIGHT * survey.doctrine.caution


def aftermath(survey: Survey, plan: Plan) -> Scratch:
    attempt = plan.attempt
    if attempt is None:
        attempt = blank_attempts(1)
        attempt["weapon"], attempt["x"], attempt["y"] = NOBODY, plan.place.x, plan.place.y
    survey.lab.run(attempt.copy(), plan.retreat.route() if plan.retreat else ())
    return survey.scratch.onwards()


def _best_reply(survey: Survey, scratch: Scratch, seed: int) -> float:
    worms = [body for body in look_round(scratch.start) if body.kind == Kind.WORM]
    ours = [worm for worm in worms if worm.team == survey.me.team]
    theirs = [worm for worm in worms if worm.team != survey.me.team]
    if not (ours and theirs):
        return 0.0
    expected = survey.next_enemy
    enemy = min(theirs, key=lambda worm: (worm.team != expected.team, worm.id < expected.id, worm.id))
    scratch.start.state.wind, scratch.start.bodies[enemy.id].armed = 0.0, True
    weapons = [weapon_index(name) for name in _USUAL_WEAPONS]
    for weapon in weapons:
        scratch.start.state.stocks[enemy.team].ammo[weapon] = 1
    lab = Lab(scratch, enemy.id, new_stakes(enemy.team), np.random.default_rng(seed))
    ours = sorted(ours, key=lambda worm: (worm.id != survey.me.id, worm.distance(enemy.x, enemy.y)))[:4]
    anywhere = probes(lab, enemy._replace(y=-10_000.0), ours, _RING)["terms"]
    search = Search(
        lab, np.array([(enemy.x, enemy.y)]), np.zeros(1), dict.fromkeys(weapons, 0.0), skills()["perfect"]
    )
    search.run(plain_spots(ours), ours, _TRIALS, rounds=0)
    survey.other_trials += scratch.trials
    best_blast = float((anywhere["damage"] + anywhere["kills"]).max())
    return _FROM_ANYWHERE * best_blast + (1 - _FROM_ANYWHERE) * float(search.tried["points"].max(initial=0))
