"""One decision: propose plans for every ambition, score them, and let the behaviour tree choose."""

from functools import partial

from ai.planning.advance import advance_plans
from ai.planning.cover import cover_plans, wait_plan
from ai.planning.objective import objective_plans
from ai.planning.pickup import pickup_plans
from ai.planning.plan import Plan
from ai.planning.reply import weigh_replies
from ai.planning.shoot import Shooting
from ai.planning.survey import Survey
from ai.tree import BestOf, Each, FirstOf, Leaf, Node
from artillery.rules.trace import Visit

AMBITIONS = ("shoot", "cover", "pickup", "advance", "objective")

_COMMITMENT = 2.5
"""Points for carrying on with a journey begun last turn, so that a worm does not dither."""
_NEAR_BEST = 0.85
_NO_WORSE = ("kills", "own_damage")
"""A surprise never gives up a kill, nor costs its own side more."""


class Decision:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.plans: list[Plan] = []
        self.path: list[Visit] = []
        self.surprised = False
        self.chosen: Plan
        TREE.run(self, self.path)

    def best(self, ambition: str) -> Plan | None:
        """Viable if any is."""
        plans = (plan for plan in self.plans if plan.intent == ambition)
        return max(plans, key=lambda plan: (not plan.rejected, plan.points), default=None)

    def utility(self, ambition: str) -> float:
        best = self.best(ambition)
        return best.score if best else 0.0

    def propose(self) -> bool:
        survey, shooting = self.survey, Shooting(self.survey)
        self.plans += [] if survey.situation.at_peace else shooting.plans()
        shot = self.best("shoot") if self.viable("shoot") else None
        self.plans += pickup_plans(survey, shot) + cover_plans(survey, shot)
        hurts_a_worm = shot and shot.terms["damage"] > 0
        self.plans += advance_plans(survey, shot if hurts_a_worm else None, shooting.tried)
        self.plans += objective_plans(survey, shot, self.plans)
        last_intent = survey.memory.intents.get(survey.me.id)
        for plan in self.plans:
            if plan.intent == last_intent and last_intent in ("pickup", "advance") and not shot:
                plan.terms["commitment"] = _COMMITMENT
        return True

    def look_at_reply(self) -> bool:
        if self.survey.skill.confidence.looks_at_reply:
            weigh_replies(self.survey, self.plans)
        return True

    def viable(self, ambition: str) -> bool:
        best = self.best(ambition)
        return best is not None and not best.rejected

    def commit(self, ambition: str) -> bool:
        """To its best plan or, now and then, to a different one that is nearly as good."""
        best = self.best(ambition)
        assert best is not None
        self.chosen, random = best, self.survey.random
        rivals = [plan for plan in self.plans if plan.intent == ambition and plan.weapon != best.weapon]
        rivals = [plan for plan in rivals if not plan.rejected and plan.points > best.points * _NEAR_BEST > 0]
        rivals = [
            plan for plan in rivals if all(plan.terms.get(t, 0) >= best.terms.get(t, 0) for t in _NO_WORSE)
        ]
        if rivals and random.random() < self.survey.skill.confidence.surprise:
            self.chosen, self.surprised = rivals[random.integers(len(rivals))], True
        return True

    def wait(self) -> bool:
        self.chosen = wait_plan(self.survey)
        self.plans.append(self.chosen)
        return True


def _pursue(ambition: str) -> Node[Decision]:
    viable = Leaf[Decision]("viable?", partial(Decision.viable, ambition=ambition))
    return Each(ambition, [viable, Leaf("commit", partial(Decision.commit, ambition=ambition))])


TREE: Node[Decision] = Each(
    "decide",
    [
        Leaf("propose and score", Decision.propose),
        Leaf("look at the reply", Decision.look_at_reply),
        FirstOf(
            "choose",
            [
                BestOf("best viable ambition", [*map(_pursue, AMBITIONS)], Decision.utility),
                Leaf("wait in the safest corner", Decision.wait),
            ],
        ),
    ],
)
