"""Where the window keeps its replays."""

from datetime import datetime
from pathlib import Path
from secrets import token_hex

from platformdirs import user_data_path

from artillery.replay.format import SUFFIX


def replay_folder() -> Path:
    return user_data_path("artillery-game") / "replays"


def new_replay_path() -> Path:
    """Named for the time, with a random tail so that two copies of the game never share a file."""
    return replay_folder() / f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{token_hex(4)}{SUFFIX}"
