"""The recipe for each sound effect. A weapon's sound has the weapon's name."""

from collections.abc import Callable

from artillery.ui.sound.synth import Samples, after, mixed, noise, run, shaped, struck, tone, tune


def _bang(seconds: float, pitch: float, crack: float) -> Samples:
    thump = struck(tone(seconds, pitch, pitch / 2, pitch / 3, pitch / 3))
    return mixed(
        thump, 1.6 * struck(noise(seconds, 30, pitch * 5), 4.5), struck(noise(seconds / 4, 400, crack))
    )


def _whoosh(seconds: float, low: float, high: float) -> Samples:
    return shaped(noise(seconds, low, high), 0, 1, 0.6, 0.2, 0)


def _knock(pitch: float) -> Samples:
    return mixed(struck(tone(0.09, pitch, pitch * 0.7)), 0.5 * struck(noise(0.03, pitch, 4000)))


def _clink(pitch: float) -> Samples:
    return 0.4 * mixed(struck(tone(0.18, pitch)), struck(tone(0.1, pitch * 2.76)))


def _voice(seconds: float, *pitches: float) -> Samples:
    return shaped(tone(seconds, *pitches, bright=1.8, wobble=11), 0.3, 0.5, 0.4, 0)


def _beep(pitch: float) -> Samples:
    return shaped(tone(0.07, pitch, bright=0.8), 0.35, 0.3)


def _throw(pitch: float) -> Samples:
    return mixed(_clink(pitch), after(0.04, 0.7 * _whoosh(0.25, 400, 1600)))


def _motor(seconds: float, *pitches: float) -> Samples:
    return shaped(tone(seconds, *pitches, bright=6, wobble=28), 0.15, 0.4, 0.4, 0.3, 0)


WEAPONS: dict[str, Callable[[], Samples]] = {
    "bazooka": lambda: mixed(_knock(140), _whoosh(0.7, 300, 2600)),
    "mortar": lambda: mixed(struck(tone(0.3, 110, 240, 170)), 0.5 * _whoosh(0.3, 100, 700)),
    "homing": lambda: mixed(_whoosh(0.7, 500, 3200), run(0.1, _beep(1200), _beep(1500), _beep(1900))),
    "grenade": lambda: _throw(1900),
    "cluster": lambda: mixed(_throw(1500), run(0.04, *(0.5 * _clink(pitch) for pitch in (2300, 2000, 2600)))),
    "firebomb": lambda: mixed(_clink(2900), _whoosh(0.6, 120, 900)),
    "superbomb": lambda: mixed(_throw(700), 0.4 * tune(0.07, 12, 16, 19, 24)),
    "shotgun": lambda: mixed(_bang(0.4, 170, 5000), after(0.35, 0.5 * run(0.11, _knock(700), _knock(950)))),
    "rifle": lambda: run(0.2, _bang(0.3, 320, 9000), 0.2 * _bang(0.6, 260, 2500)),
    "machinegun": lambda: 0.6 * _bang(0.12, 260, 6000),
    "carbine": lambda: 0.6 * _bang(0.18, 380, 7000),
    "launcher": lambda: struck(tone(0.22, 150, 300, 210)),
    "longrifle": lambda: run(0.25, 0.8 * _bang(0.22, 400, 9000), 0.4 * _knock(900)),
    "scattergun": lambda: 0.7 * _bang(0.3, 190, 5500),
    "shield": lambda: mixed(_clink(520), _bang(0.14, 140, 1500)),
    "spade": lambda: run(0.2, *[0.6 * _whoosh(0.15, 400, 1800)] * 3),
    "flare": lambda: mixed(_knock(320), shaped(tone(0.7, 900, 2400), 0.3, 0.2, 0)),
    "punch": lambda: run(0.06, 0.6 * _whoosh(0.12, 500, 2000), _bang(0.16, 150, 1800)),
    "bat": lambda: run(0.08, 0.6 * _whoosh(0.16, 300, 1500), mixed(_knock(900), _knock(1400))),
    "dynamite": lambda: mixed(_knock(300), shaped(noise(1.4, 4000, 9000), 0.5, 0.3, 0.3, 0)),
    "mine": lambda: run(0.12, _knock(220), _clink(1100), _beep(880)),
    "walker": lambda: 0.6 * run(0.06, *(_knock(900 + 90 * click) for click in range(8))),
    "airstrike": lambda: mixed(_motor(1.8, 95, 105, 80, 70), 0.5 * _whoosh(1.8, 200, 1200)),
    "barrage": lambda: mixed(
        _motor(1.6, 300, 520, 520, 260), run(0.12, *[0.4 * _whoosh(0.5, 400, 2600)] * 6)
    ),
    "supplydrop": lambda: mixed(_motor(1.4, 120, 130, 100), 0.4 * tune(0.14, 7, 12, 16, 12)),
    "rope": lambda: mixed(shaped(tone(0.16, 500, 2200, bright=1), 0.4, 0.1), after(0.14, _clink(1300))),
    "jetpack": lambda: mixed(_knock(180), _whoosh(0.6, 150, 1300)),
    "parachute": lambda: run(0.12, 0.6 * _whoosh(0.18, 600, 3000), struck(noise(0.3, 60, 400))),
    "teleport": lambda: shaped(tone(0.55, 300, 2200, 700, 2600, wobble=30), 0.1, 0.5, 0.4, 0),
    "girder": lambda: run(0.12, _knock(420), _knock(420), _knock(520)),
    "blowtorch": lambda: shaped(noise(0.9, 900, 5000), 0.9, 0.5, 0.5, 0),
    "drill": lambda: _motor(0.9, 70, 150, 150, 140),
    "smoke": lambda: mixed(_clink(900), shaped(noise(1, 2000, 6000), 0, 0.5, 0.3, 0)),
    "sapling": lambda: mixed(0.5 * tune(0.09, 0, 4, 7, 9, 12), 0.3 * _whoosh(0.6, 2500, 6000)),
    "medkit": lambda: run(0.1, _knock(600), 0.5 * tune(0.12, 7, 12)),
}

EFFECTS: dict[str, Callable[[], Samples]] = WEAPONS | {
    "unknown weapon": lambda: mixed(_knock(260), _whoosh(0.35, 300, 2000)),
    "small blast": lambda: 0.8 * _bang(0.5, 150, 3500),
    "blast": lambda: _bang(1.1, 100, 3000),
    "big blast": lambda: mixed(_bang(1.8, 70, 2500), after(0.12, 0.6 * _bang(1.2, 90, 1500))),
    "bounce": lambda: _clink(820),
    "thud": lambda: 0.7 * _knock(130),
    "step": lambda: shaped(tone(0.09, 260, 420, bright=1), 0.02, 0.1, 0),
    "splash": lambda: mixed(_whoosh(0.6, 500, 4000), 0.5 * struck(tone(0.2, 220, 700))),
    "jump": lambda: shaped(tone(0.16, 280, 760, bright=0.8), 0.4, 0.3, 0),
    "charge": lambda: shaped(tone(1.5, 160, 760, bright=1.2, wobble=14), 0.08, 0.16, 0.22),
    "ouch": lambda: _voice(0.24, 760, 940, 520),
    "farewell": lambda: run(0.2, _voice(0.16, 700, 760), _voice(0.4, 620, 560, 380)),
    "drown": lambda: 0.5 * run(0.11, *(struck(tone(0.12, p, p * 2)) for p in (420, 330, 370, 260, 200))),
    "quip": lambda: 0.6 * run(0.09, _voice(0.08, 640, 760), _voice(0.08, 820, 700), _voice(0.13, 700, 960)),
    "alarm": lambda: run(0.14, _beep(1400), _beep(1400), _beep(1400)),
    "alert": lambda: shaped(tone(0.3, 2100, 2300, wobble=35), 0.2, 0.2, 0.1),
    "timber": lambda: run(0.3, _motor(0.35, 60, 45), _whoosh(0.5, 900, 5000)),
    "heal": lambda: 0.5 * tune(0.07, 12, 16, 19, 24),
    "collect": lambda: run(0.06, _knock(500), 0.5 * tune(0.08, 19, 24)),
    "crate": lambda: 0.4 * tune(0.13, 19, 16, 12),
    "turn": lambda: 0.5 * tune(0.11, 7, 12),
    "tick": lambda: 0.6 * _knock(1250),
    "sudden death": lambda: mixed(_motor(2, 110, 104, 82), _bang(2, 50, 600)),
    "victory": lambda: 0.5 * mixed(tune(0.13, 0, 4, 7, 12, 7, 12, 16, 19, 24), tune(0.52, -12, -5, 0)),
    "move": lambda: 0.25 * _knock(800),
    "choose": lambda: 0.4 * tune(0.05, 12, 19),
    "refuse": lambda: run(0.09, _beep(200), _beep(160)),
}
