"""Conducts: where a soldier goes in each state. The machines name them."""

from collections.abc import Callable
from dataclasses import dataclass

from numpy.random import Generator

from ai.navigation.graph import Place
from ai.senses import Seen, can_see
from artillery.rules.controller import View
from artillery.rules.frames import Kind
from terrain.materials import Zone

_BEST_RANGE = 180


@dataclass(frozen=True)
class Post:
    view: View
    me: Seen
    threat: Seen
    bodies: list[Seen]
    places: list[Place]
    """Within reach, starting with where it stands."""
    random: Generator

    def zone(self, place: Place) -> Zone:
        return self.view.landscape.zone_at(place.x, place.y)

    def in_own_zone(self) -> list[Place]:
        return [place for place in self.places if self.zone(place) == self.zone(self.places[0])]

    def range(self, place: Place) -> float:
        return self.threat.distance(place.x, place.y)

    def sees_threat(self, place: Place) -> bool:
        return can_see(self.view.land, place.x, place.y, self.threat.x, self.threat.y)

    def to_a_trunk(self, place: Place) -> float:
        return min(
            (abs(tree.x - place.x) + abs(tree.y - place.y) for tree in self.view.landscape.trees), default=0
        )


def _patrol(post: Post) -> Place:
    beat = [place for place in post.in_own_zone() if place.ticks < 50]
    return beat[post.random.integers(len(beat))]


def _join_allies(post: Post) -> Place:
    allies = [body for body in post.bodies if body.kind == Kind.SOLDIER and body.id != post.me.id]
    if not allies:
        return max(post.places, key=post.range)
    return min(post.places, key=lambda place: min(ally.distance(place.x, place.y) for ally in allies))


CONDUCTS: dict[str, Callable[[Post], Place]] = {
    "watch": lambda post: post.places[0],
    "patrol": _patrol,
    "stand_and_fire": lambda post: post.places[0],
    "close_in": lambda post: min(
        post.places, key=lambda p: (not post.sees_threat(p), abs(post.range(p) - _BEST_RANGE))
    ),
    "fire_from_trees": lambda post: min(
        post.in_own_zone(), key=lambda p: (not post.sees_threat(p), post.to_a_trunk(p))
    ),
    "fire_from_far_bank": lambda post: max(
        post.in_own_zone(), key=lambda p: (post.sees_threat(p), post.range(p))
    ),
    "hide_behind_trunk": lambda post: min(
        post.in_own_zone(), key=lambda p: (post.sees_threat(p), post.to_a_trunk(p))
    ),
    "hide_behind_far_bank": lambda post: max(post.in_own_zone(), key=post.range),
    "fall_back": lambda post: max(post.places, key=lambda p: (post.zone(p) != Zone.BEACH, post.range(p))),
    "join_allies": _join_allies,
}
