"""What the window and its worker say to each other."""

from pathlib import Path
from typing import NamedTuple

from artillery.rules.analysis import Chances, Move, Verdict
from artillery.rules.commands import Command
from artillery.rules.events import Event
from artillery.rules.frames import Frame
from artillery.rules.options import MatchOptions
from artillery.ui.live.story import Story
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
    story: Story
    frame: Frame


class Ticked(NamedTuple):
    frame: Frame
    events: list[Event]
    human_unit: int | None


class Failed(NamedTuple):
    reason: str


class Lost(NamedTuple):
    """The worker has died, and another has taken its place."""


class Unsaved(NamedTuple):
    """A replay could not be written. It answers no request, and the match goes on."""

    reason: str


class Compiling(NamedTuple):
    """How far a first launch has got, from 0 to 1. It answers no request."""

    done: float


Question = Forecast | Judge | Ask
Request = Question | Start | Resume | Step | Stop
Reply = Opened | Ticked | Failed | Lost | Odds | Verdict | Move
