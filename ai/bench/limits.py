"""Timings at the limits of what a level and a scheme may ask for, in CPU time."""

import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import tomli_w

from ai.cast import Bots
from artillery.rules.game import Phase
from artillery.rules.match import Match
from artillery.rules.options import MatchOptions
from artillery.rules.weapons import weapon_names

_WIDTH, _GROUND = 8000, 800
_SPANS = (900, 3000, 7000)
"""The px over which a level's things are strewn."""
_TURNS = 6
_STRETCH, _STRETCHES = 120, 5


def limits(seed: int) -> dict[str, float]:
    endless = {
        "draw_after_rounds": 1000,
        "turn_seconds": 300,
        "retreat_seconds": 30,
        "sudden_death": {"sea_rise": 0, "health_loss": 0},
        "crates": {"chance": 1},
        "weapons": {name: {"ammo": "unlimited"} for name in weapon_names()},
    }
    with TemporaryDirectory() as folder:
        scheme, level, longest = Path(folder, "scheme.toml"), Path(folder, "level.toml"), 0.0
        scheme.write_text(tomli_w.dumps(endless), "utf-8")
        for span in _SPANS:
            level.write_text(tomli_w.dumps(_crowded(span, Random(seed))), "utf-8")
            match = Match(MatchOptions(worms=8, seed=seed, level=str(level), scheme=str(scheme)), Bots())
            longest = max(longest, *_ticks(match, _TURNS, Phase.WORM))
        match = Match(MatchOptions(teams=["idle"] * 2, seed=seed, scheme=str(scheme)), Bots())
        costs = [sum(_ticks(match, _STRETCH, *Phase)) / _STRETCH for _ in range(_STRETCHES)]
    return {
        "longest_decision_seconds": longest,
        "first_idle_turns_ms": 1000 * costs[0],
        "last_idle_turns_ms": 1000 * costs[-1],
    }


def _crowded(span: int, random: Random) -> dict[str, object]:
    def strewn(**keys: str) -> list[dict[str, object]]:
        return [{"at": [(_WIDTH + random.randint(-span, span)) // 2, 20], **keys} for _ in range(64)]

    hills = [[x, _GROUND + random.randrange(60)] for x in range(0, _WIDTH + 1, 160)]
    ground = {"outline": [*hills, [_WIDTH, 1200], [0, 1200]]}
    return {
        "terrain": {"size": [_WIDTH, 1200], "sea": 40, "shapes": [ground]},
        "teams": [{"player": "elite"}, {"player": "perfect"}] * 3,
        "crates": strewn(kind="health"),
    } | {things: strewn() for things in ("soldiers", "barrels", "mines")}


def _ticks(match: Match, turns: int, *phases: Phase) -> list[float]:
    """The seconds of each tick of those phases, over so many more turns."""
    last, seconds = match.game.order.turn + turns, []
    while not (match.over or (match.between_turns and match.game.order.turn == last)):
        started, phase = time.process_time(), match.game.phase
        match.tick()
        if phase in phases:
            seconds.append(time.process_time() - started)
    return seconds
