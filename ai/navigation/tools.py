"""Places beyond walking: by rope, jetpack or parachute. These are tried only when feet are not enough."""

from numpy.random import Generator

from ai.navigation.graph import Graph, Place, try_links
from ai.navigation.moves import Gait, Move, as_rows
from ai.trials.scratch import Scratch
from artillery.rules.weapons import weapon_rows

_SWINGS = 24
_FLIGHTS = 6
_NEVER = 10_000


def reach_with_tools(
    graph: Graph,
    scratch: Scratch,
    who: int,
    on_foot: list[Place],
    tools: list[int],
    ticks: int,
    random: Generator,
) -> list[Place]:
    """Set off from where the worm stands, and from the ends and the top of the ground that it can walk."""
    near = [place for place in on_foot if place.ticks <= ticks // 2]
    ends = (min(near, key=key) for key in (lambda p: p.ticks, lambda p: p.x, lambda p: -p.x, lambda p: p.y))
    landings: list[Place] = []
    for start in {place.point: place for place in ends}.values():
        moves = [move for tool in tools for move in _moves(tool, random)]
        if moves:
            landings += map(start.then, try_links(scratch, who, start, as_rows(moves)))
    return graph.explore(scratch, who, [place for place in landings if place.ticks < ticks], ticks, on_foot)


def _moves(tool: int, random: Generator) -> list[Move]:
    behaviour = weapon_rows()[tool].behaviour
    if behaviour == "parachute":
        return [
            Move(Gait.JUMP, facing, weapon=tool, push_until=push)
            for facing in (-1, 1)
            for push in (0, _NEVER)
        ]
    moves = []
    for facing in (-1, 1) * ((_SWINGS if behaviour == "rope" else _FLIGHTS) // 2):
        if behaviour == "rope":
            aim, climb, let_go = random.integers((300, 15, 40), (850, 110, 170)).tolist()
            push = let_go
        else:
            aim, climb = 0, int(random.integers(30, 230))
            push, let_go = int(climb * random.uniform(0.3, 1.3)), _NEVER
        moves.append(Move(Gait.HANG, facing, 0, 0, tool, aim, climb, push, let_go))
    return moves
