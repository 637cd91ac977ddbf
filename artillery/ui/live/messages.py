"""What the window and its worker say to each other."""

from pathlib import Path
from typing import NamedTuple

from artillery.rules.analysis import Chances, Move, Verdict
from artillery.rules.commands import Command
from artillery.rules.events import Event
from artillery.rules.frames import Frame
from artillery.rules.options import MatchOptions
from artillery.ui.scene.setting import Setting


class Start(NamedTuple):
    options: MatchOptions
    replay: Path | None
    """Where to record it. Only the battle behind the title is not recorded."""


class Resume(NamedTuple):
    replay: Path


class Step(NamedTuple):
    commands: list[Command]


class Stop(NamedTuple):
    pass


class Forecast(NamedTuple):
    replay: Path


class Judge(NamedTuple):
    replay: Path
    turn: int


class Ask(NamedTuple):
    replay: Path
    turn: int
    player: str


class Odds(NamedTuple):
    chances: Chances


class Opened(NamedTuple):
    setting: Setting
    options: MatchOptions
    past: list[Event]
    frame: Frame


class Ticked(NamedTuple):
    frame: Frame
    events: list[Event]
    human_unit: int | None


class Failed(NamedTuple):
    reason: str


Question = Forecast | Judge | Ask
Request = Question | Start | Resume | Step | Stop
Reply = Opened | Ticked | Failed | Odds | Verdict | Move
