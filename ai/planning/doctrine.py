"""The mood of one decision: the commander's table, bent by skill, confidence and alerts."""

from dataclasses import dataclass
from math import fsum

from ai.commanders import Missions, Strategy
from ai.memory import Memory
from ai.senses import Seen, Situation
from ai.skills import Skill
from ai.trials.attempt import Stakes
from ai.trials.lab import new_stakes
from artillery.rules.frames import Kind
from artillery.rules.weapons import arsenal, power_names

WOUNDED = 35

_FOCUS = 1.25
_RICH_CRATE_RANGE = 500
_PRICE = 5.0
_LAST_ONE_PRICE = 12.0
"""On top of `_PRICE`, shared between those that are left."""
_ABILITY_DISCOUNT = 0.3
_PATIENCE = 1
"""After a team has passed more turns than this, each further one halves the care taken over it."""


@dataclass(frozen=True)
class Doctrine:
    confidence: float
    caution: float
    """What a point of danger counts against a point of damage."""
    greed: float
    prices: dict[int, float]
    """The points that using each weapon costs."""
    stakes: Stakes
    missions: Missions
    weight: float
    """How much the missions count."""
    tactics: list[str]
    alerts: list[str]


def confidence_of(situation: Situation) -> float:
    """From 0, flee, to 1, fight."""
    me, enemy = situation.me, situation.nearest_enemy(situation.me.x, situation.me.y)
    ours, theirs = (sum(worm.health for worm in side) for side in (situation.team, situation.enemies))
    room = min(enemy.distance(me.x, me.y) / 600, 1)
    signs = (
        (ours / (ours + theirs), 3),
        (me.health / (me.health + enemy.health), 2),
        (min(me.health / 100, 1) * (1 - room) + 0.5 * room, 1),
        (min(len(situation.ammo) / 4, 1) * 0.6, 1),
        (min(max(0.5 + (enemy.y - me.y) / 600, 0), 1), 1),
    )
    return fsum(sign * weight for sign, weight in signs) / sum(weight for _, weight in signs)


def form_doctrine(
    situation: Situation, skill: Skill, strategy: Strategy, memory: Memory, flooding: bool
) -> Doctrine:
    me, weight = situation.me, skill.confidence.strategy
    later = (
        tactic for step in strategy.later if situation.round_number >= step.round for tactic in step.tactics
    )
    tactics: list[str] = [*dict.fromkeys([*strategy.tactics, *later])]
    alerts = _alerts(situation, flooding)
    confidence = confidence_of(situation)

    def scaled(factor: float) -> float:
        return 1 + (factor - 1) * weight

    # An alert sets the table aside for this decision.
    boldness = scaled(max(strategy.caution, 1) if "in danger" in alerts or flooding else strategy.caution)
    quiet = min(memory.quiet_turns.get(enemy.team, 0) for enemy in situation.enemies)
    caution = (
        skill.confidence.caution
        * boldness
        * (1.6 - 1.2 * confidence)
        / 2 ** min(max(quiet - _PATIENCE, 0), 2)
    )
    if "pull_back" in tactics and me.health <= WOUNDED:
        caution *= 2
    stakes = new_stakes(me.team, own_side=3.0 if skill.aim.degrees else 1.3)
    if "focus_fire" in tactics:
        stakes.weights[min(situation.enemies, key=_weakest).id] = scaled(_FOCUS)
    prices = {}
    for weapon, (name, row) in enumerate(arsenal().items()):
        if name in power_names():
            if name == strategy.power and weapon in situation.ammo:
                prices[weapon] = 0.0  # it comes back
        elif count := situation.ammo.get(weapon):
            price = (_PRICE + _LAST_ONE_PRICE / count) * scaled(strategy.thrift) if count > 0 else 0.0
            if row.group in ("moving", "support"):
                price *= _ABILITY_DISCOUNT * (0.3 if "use_abilities" in tactics else 1)
            prices[weapon] = price - strategy.weapons.get(name, 0) * weight
    greed = scaled(max(strategy.greed, 1) if "rich crate" in alerts else strategy.greed)
    missions = Missions() if flooding else strategy.missions
    return Doctrine(confidence, caution, greed, prices, stakes, missions, weight, tactics, alerts)


def _weakest(worm: Seen) -> tuple[int, int]:
    return worm.health, worm.id


def _alerts(situation: Situation, flooding: bool) -> list[str]:
    me = situation.me
    wanted = (
        Kind.HEALTH_CRATE if me.health <= WOUNDED else Kind.AMMO_CRATE if len(situation.ammo) < 2 else None
    )
    raised = {
        "in danger": me.health <= WOUNDED and situation.nearest_enemy(me.x, me.y).distance(me.x, me.y) < 700,
        "rising sea": flooding,
        "rich crate": any(
            b.kind == wanted and b.distance(me.x, me.y) < _RICH_CRATE_RANGE for b in situation.bodies
        ),
    }
    return [alert for alert, up in raised.items() if up]
