"""What a player's attack would have come to, had it gone where it was meant to."""

from collections.abc import Iterator

import numpy as np

from ai.aim_error import with_error
from ai.planning.search import is_attack
from ai.review.chances import Worm, worms_among
from ai.skills import Aim
from ai.trials.attempt import Attempt
from ai.trials.lab import Lab, new_stakes
from ai.trials.scratch import Scratch
from artillery.replay.reader import Replay, Turn
from artillery.replay.rerun import game_after
from artillery.rules.events import Fired
from artillery.rules.frames import NOBODY
from artillery.rules.game import Game
from artillery.rules.weapons import arsenal
from terrain.records import table

_SLIP = Aim(degrees=7, power=0.12, wind=0, trials=160, seeks_spots=False)
"""How far off a shot can be and still be the same idea."""
_BEST_FEW = 3


def outcomes_meant(replay: Replay, turn: Turn) -> Iterator[list[Worm]]:
    """A bot says what it expected. A human does not, and is given the best small corrections to the shot."""
    if turn.traces:
        for trace in [trace for trace in turn.traces if trace.intent == "shoot" and trace.expected][:1]:
            units = zip(replay.briefing.units, trace.expected, strict=False)
            yield [Worm(unit.team, health, y) for unit, (health, _, y) in units if unit.team != NOBODY]
    elif game := _just_before_the_attack(replay, turn):
        yield from _corrected(game, turn.began.unit)


def _just_before_the_attack(replay: Replay, turn: Turn) -> Game | None:
    attacks = {index for index, row in enumerate(arsenal().values()) if is_attack(row)}
    for tick, event in turn.events:
        if isinstance(event, Fired) and event.unit == turn.began.unit and event.weapon in attacks:
            game = game_after(replay, turn.number - 1)
            for commands in turn.commands()[:tick]:
                game.tick(commands)
            return game
    return None


def _corrected(game: Game, who: int) -> Iterator[list[Worm]]:
    worm, shot, random = game.world.bodies[who], Attempt.zeros(1), np.random.default_rng(0)
    for field in ("weapon", "x", "y", "facing", "aim", "bouncy", "target_x", "target_y"):
        shot[field] = getattr(worm, field)
    shot["aimed"], shot["power"], shot["fuse"] = True, worm.charge + 1, worm.fuse_seconds
    worm.charge = 0
    whole = Lab(Scratch(game.world, game.land), who, new_stakes(worm.team), random)
    # A trial aims a volley's second shot by itself, so the first must hit for the idea to have been sound.
    game.world.rules.weapons[worm.weapon].shots = 1
    first_shot = Lab(Scratch(game.world, game.land), who, whole.stakes, random)
    tried = first_shot.run(with_error(shot.repeat(_SLIP.trials), _SLIP, random))
    hits = tried[tried["enemy_damage"] > 0]
    for index in np.argsort(-hits["points"], kind="stable")[:_BEST_FEW]:
        whole.run(hits[[index]])
        yield worms_among(table(whole.scratch.world.bodies)[: game.world.state.units])
