"""The ambition to shoot: search, give the best few attempts a retreat, and allow for the bot's error."""

from dataclasses import replace

import numpy as np

from ai.aim_error import every_way, with_error
from ai.navigation.graph import Place, coordinates
from ai.planning.ideas import plain_spots, sweet_spots
from ai.planning.plan import Plan
from ai.planning.search import Search, is_attack
from ai.planning.stealth import chance_of_losing_the_turn
from ai.planning.survey import Survey
from ai.senses import Seen, cast_ray
from ai.trials.attempt import Attempts, mean_terms
from artillery.rules.frames import Kind
from artillery.rules.harm import blast_damage
from artillery.rules.rulebook import ticks
from artillery.rules.weapons import WeaponRow, weapon_rows
from terrain.records import table

WORTH_FIRING = 3.0

_FINALISTS = 5
_ERRING_FINALISTS = 8
_OUT_OF_THE_RUNNING = 35.0
_POOR_SHOT = 25.0
_BANKS = 0.6
"""With only a poor shot it searches again, and throws this many bank shots for each trial."""
_MOST_VICTIMS = 8
_SOLDIER_RANGE = 450
_RETREATS = 2
_ERROR_SAMPLES = 8
_SCATTER_SAMPLES = 3
_EXPOSURE_AFTER_RETREAT = 0.5
_BACKFIRE = 0.25
_TIGHT_SHOT = 0.25
_MOVE_ANYWAY = ticks(12)
"""A bot that likes to fire from where it stands goes this far when it has no shot from there."""


class Shooting:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.tried: list[Attempts] = []

    def plans(self) -> list[Plan]:
        survey = self.survey
        if not survey.situation.armed:
            return []
        habit = ticks(survey.skill.movement.seconds)
        trials = survey.skill.aim.trials
        plans = self._search(0, habit, trials)
        if all(plan.rejected for plan in plans) or (habit >= _MOVE_ANYWAY and _best(plans) < _POOR_SHOT):
            plans += self._search(0, farthest_search(survey), trials, int(trials * _BANKS))
        on_foot = len(survey.places)
        if _best(plans) < _POOR_SHOT and survey.widen():
            plans += self._search(on_foot, survey.time, trials // 2)
        return plans

    def _search(self, first_place: int, within_ticks: int, trials: int, banks: int = 0) -> list[Plan]:
        survey, skill, rows = self.survey, self.survey.skill, weapon_rows()
        indices = first_place + np.flatnonzero(survey.ticks[first_place:] <= within_ticks)
        prices = {
            weapon: price
            for weapon, price in survey.doctrine.prices.items()
            if is_attack(rows[weapon]) and rows[weapon].behaviour not in skill.close_combat.shuns
        }
        if not (prices and len(indices)):
            return []
        tolls = (survey.tolls - survey.appeal * _EXPOSURE_AFTER_RETREAT)[indices]
        search = Search(survey.lab, survey.xy[indices], tolls, prices, skill)
        victims, seeks_spots = self._victims(), skill.aim.seeks_spots and len(prices) > 1
        spots = sweet_spots(survey.lab, survey.me, victims) if seeks_spots else plain_spots(victims)
        search.run(spots, victims, trials, banks=banks, hint=None if self.tried else survey.earlier)
        self.tried.append(search.tried.copy())
        self.tried[-1]["place"] = indices[search.tried["place"]]
        best = search.best(_ERRING_FINALISTS if skill.aim.degrees else _FINALISTS)
        plans: list[Plan] = []
        for index, promise in enumerate(search.net(best)):
            attempt = best[index : index + 1]
            if len(plans) < 2 or promise > max(_best(plans) - _OUT_OF_THE_RUNNING, 0):
                plans.append(self._finish(attempt, int(indices[attempt["place"][0]]), leads=index < 2))
        return plans

    def _victims(self) -> list[Seen]:
        situation, me = self.survey.situation, self.survey.me
        soldiers = [s for s in situation.of_kind(Kind.SOLDIER) if s.distance(me.x, me.y) < _SOLDIER_RANGE]
        enemies = sorted(situation.enemies, key=lambda enemy: enemy.distance(me.x, me.y) + 4 * enemy.health)
        return enemies[:_MOST_VICTIMS] + [s for s in soldiers[:1] if s not in enemies]

    def _finish(self, attempt: Attempts, index: int, leads: bool) -> Plan:
        survey = self.survey
        row, place = weapon_rows()[attempt["weapon"][0]], survey.places[index]
        outcomes = [self._outcome(attempt, retreat) for retreat in self._retreats(attempt, place, row, leads)]
        plan = max(outcomes, key=lambda plan: plan.points)
        assert plan.attempt is not None
        plan.place, exact = place, dict(plan.terms)
        plan.terms |= {
            "ammunition": -survey.doctrine.prices[attempt["weapon"][0]],
            "travel": -survey.tolls[index],
        }
        samples = self._samples(plan, plan.attempt, row)
        outcome = mean_terms(samples)
        plan.terms |= outcome
        backfires = self._backfires(plan, plan.attempt)
        plan.terms["backfire"] = -_BACKFIRE * float(backfires["own_damage"].max(initial=0))
        plan.terms["tight_shot"] = self._tight_shot(plan.attempt, row)
        risk = chance_of_losing_the_turn(survey.view, place)
        plan.terms["under_fire"] = -risk * max(plan.points, 0)
        for other in outcomes:
            if other is not plan and all(other.terms[name] == exact[name] for name in outcome):
                standing = {name: points for name, points in other.terms.items() if name not in outcome}
                plan.other_retreats.append(replace(other, place=place, terms=plan.terms | standing))
        plan.summary = f"{row.title} {plan.summary}{_prospects(samples)}"
        worst, health = (
            int(backfires["self_damage"].max(initial=samples["self_damage"].max())),
            survey.me.health,
        )
        sacrifice_pays = samples["points"].min() > 0 and not survey.skill.aim.degrees
        if worst >= health and not sacrifice_pays:
            plan.rejected = f"it could cost all of its own {health} health"
        elif _harm(plan.attempt) < WORTH_FIRING or _harm(samples) < 0:
            cost = (
                f"it would cost {worst} of its own {health} health" if worst else "it would hurt its own side"
            )
            plan.rejected = cost if samples["own_damage"].any() or worst else "it would hurt nobody"
        return plan

    def _retreats(self, attempt: Attempts, place: Place, row: WeaponRow, leads: bool) -> list[Place | None]:
        """Staying put, the safest places in reach and, if it may come to that, the farthest on each side."""
        survey = self.survey
        if not survey.skill.movement.retreats or row.behaviour == "digs":
            return [None]
        if row.shots > 1 and not survey.situation.mid_volley:
            return [None]
        time = ticks(survey.view.scheme.retreat_seconds)
        places = survey.graph.explore(survey.scratch, survey.me.id, [Place(place.x, place.y)], time)
        xy = coordinates(places)
        survey.lab.run(attempt.copy())
        appeal = survey.appeal_of(xy)
        chosen = [index for index in np.argsort(-appeal)[:_RETREATS] if appeal[index] > appeal[0] + 0.5]
        if attempt["self_damage"][0] > 0 or (leads and survey.skill.confidence.looks_at_reply):
            chosen += [xy[:, 0].argmin(), xy[:, 0].argmax()]
        return [None, *(places[index] for index in dict.fromkeys(chosen) if index)]

    def _outcome(self, attempt: Attempts, retreat: Place | None) -> Plan:
        survey = self.survey
        tried = survey.lab.run(attempt.copy(), retreat.route() if retreat else ())
        terms, victim = mean_terms(tried), _most_hurt(survey, tried["victim"][0])
        if tried["self_damage"][0] < survey.me.health:
            end = np.column_stack([tried["end_x"], tried["end_y"]])
            standing = survey.standing_terms(survey.danger(survey.scratch, end), end)
            terms |= {name: float(column[0]) for name, column in standing.items()}
        return Plan("shoot", f"at {victim}", survey.here, terms, tried, retreat)

    def _samples(self, plan: Plan, attempt: Attempts, row: WeaponRow) -> Attempts:
        """The attempt as it might really go: off by the bot's error, and scattering as it may."""
        survey = self.survey
        if survey.skill.aim.degrees:
            samples = with_error(attempt.repeat(_ERROR_SAMPLES), survey.skill.aim, survey.random, spread=True)
        elif row.fragments or row.flames or row.spread:
            samples = attempt.repeat(_SCATTER_SAMPLES)
        else:
            return attempt
        return survey.lab.run(samples, plan.retreat.route() if plan.retreat else ())

    def _backfires(self, plan: Plan, attempt: Attempts) -> Attempts:
        """The attempt across the whole of the bot's error."""
        survey = self.survey
        if not survey.skill.aim.degrees:
            return attempt[:0]
        with survey.in_the_real_wind():
            return survey.lab.run(
                every_way(attempt, survey.skill.aim), plan.retreat.route() if plan.retreat else ()
            )

    def _tight_shot(self, attempt: Attempts, row: WeaponRow) -> float:
        """Against firing an explosive when the aim ray ends within its own blast."""
        if not row.charged:
            return 0.0
        x, y, facing, aim = attempt[["x", "y", "facing", "aim"]][0].tolist()
        ray = cast_ray(self.survey.view, self.survey.me.id, x, y, facing, aim)
        return -_TIGHT_SHOT * blast_damage(row.damage, ray.distance)


def farthest_search(survey: Survey) -> int:
    """How many ticks away it is willing to look for a shot."""
    return max(ticks(survey.skill.movement.seconds), _MOVE_ANYWAY)


def _harm(attempts: Attempts) -> float:
    """What they do to the enemy, less what they do to the bot's own side."""
    return float((attempts["points"] - attempts["terms"]["healing"]).mean())


def _best(plans: list[Plan]) -> float:
    return max((plan.points for plan in plans if not plan.rejected), default=0.0)


def _most_hurt(survey: Survey, intended: int) -> str:
    """In the last trial. A search often ends up hitting somebody other than whom it set out for."""
    after = table(survey.scratch.world.bodies)["health"]
    for units in (survey.situation.enemies, survey.situation.of_kind(Kind.SOLDIER)):
        if hurt := [unit for unit in units if after[unit.id] < unit.health]:
            return survey.name(max(hurt, key=lambda unit: unit.health - after[unit.id]).id)
    return survey.name(intended)


def _prospects(samples: Attempts) -> str:
    terms = samples["terms"]
    enemy_damage, own_damage = (round(samples[name].mean()) for name in ("enemy_damage", "own_damage"))
    parts = [f" for {enemy_damage} damage"] if enemy_damage or not terms["soldier_damage"].any() else []
    aim, outcomes = ("win", terms["victory"]) if (terms["victory"] > 0).any() else ("kill", terms["kills"])
    if chance := (outcomes > 0).mean():
        parts.append(f", to {aim}" if chance == 1 else f", with a {chance:.0%} chance to {aim}")
    if own_damage:
        parts.append(f", at a cost of {own_damage} to its own side")
    return "".join(parts)
