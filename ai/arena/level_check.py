"""For a level's author: where bots get stuck, and what nobody can reach."""

import math

from msgspec.structs import replace
from PIL import ImageDraw
from scipy.spatial import KDTree

from ai.cast import Bots
from ai.navigation.graph import Graph, Place
from ai.navigation.moves import STRIDE
from ai.senses import look_round
from ai.trials.scratch import Scratch
from artillery.replay.reader import Replay
from artillery.rules.frames import Kind
from artillery.rules.options import MatchOptions
from artillery.rules.staging import Stage, stage
from artillery.rules.trace import Point
from levels.footing import standing_spots
from levels.paint import picture
from levels.pictures import as_png

_SAME_PLACE = 60
_NO_LIMIT = 10**6
_WITHIN_REACH = 2 * STRIDE
_MARK = 16


def stuck_places(replay: Replay) -> list[Point]:
    """Where a bot that wanted a shot began two of its turns running without one."""
    stuck, stranded = [], dict[int, Point]()
    for trace in (turn.traces[0] for turn in replay.turns if turn.traces and turn.traces[0].trials):
        before = stranded.pop(trace.unit, None)
        if trace.intent in ("advance", "wait"):
            stranded[trace.unit] = trace.at
            if before and math.dist(before, trace.at) < _SAME_PLACE:
                stuck.append(trace.at)
    return stuck


def stage_idle(options: MatchOptions) -> Stage:
    return stage(replace(options, teams=["idle"] * len(options.teams)), Bots())


def check_level(staged: Stage, stuck: list[Point]) -> tuple[dict[str, list[Point]], bytes]:
    """The findings, and a PNG of them on the level's map."""
    game, graph, reached = staged.game, Graph(), list[Place]()
    bodies, scratch = look_round(game.world), Scratch(game.world, game.land)
    for worm in (body for body in bodies if body.kind == Kind.WORM):
        graph.mend(scratch, worm.id)
        reached += graph.explore(scratch, worm.id, [Place(worm.x, worm.y)], _NO_LIMIT, most=_NO_LIMIT)
    nearest = KDTree([place.point for place in reached]).query
    prizes = (
        body.point for body in bodies if body.kind in (Kind.HEALTH_CRATE, Kind.AMMO_CRATE, Kind.SOLDIER)
    )
    out_of_reach = [point for point in prizes if nearest(point)[0] > _WITHIN_REACH]

    image, spots = picture(staged.map), standing_spots(game.landscape)
    pen = ImageDraw.Draw(image)
    for spot, distance in zip(spots.tolist(), nearest(spots)[0], strict=True):
        pen.circle(spot, 3, "lime" if distance <= _WITHIN_REACH else "grey")
    for point in out_of_reach:
        pen.circle(point, _MARK, outline="red", width=4)
    for x, y in stuck:
        for lean in (-_MARK, _MARK):
            pen.line((x - _MARK, y - lean, x + _MARK, y + lean), "magenta", 4)
    return {"stuck": sorted(set(stuck)), "out_of_reach": out_of_reach}, as_png(image)
