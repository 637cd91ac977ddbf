"""What a player has chosen, kept in the platform's folder for settings."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import tomli_w
from msgspec import Meta, Struct
from platformdirs import user_config_path, user_data_path

from artillery.rules.options import HUMAN, MatchOptions
from artillery.ui.controls.keys import Action
from artillery.ui.seeds import USUAL_BOT
from levels.files import BadInput, read_toml, write_atomic

Percent = Annotated[int, Meta(ge=0, le=100)]
INTERFACE_SCALES = range(80, 131, 10)


class Settings(Struct, forbid_unknown_fields=True):
    version: Literal[1] = 1
    effects_volume: Percent = 80
    music_volume: Percent = 40
    interface_scale: Annotated[int, Meta(ge=INTERFACE_SCALES[0], le=INTERFACE_SCALES[-1])] = 100
    full_screen: bool = False
    light_effects: bool = False
    reduced_motion: bool = False
    aim_guide: bool = False
    show_keys: bool = True
    levels_won: list[str] = []
    """Of the built-in ones, lessons included."""
    keys: dict[Action, str] = {}
    setup: MatchOptions = msgspec.field(default_factory=lambda: MatchOptions(teams=[HUMAN, USUAL_BOT]))


class SettingsFile:
    """If the file is damaged, the defaults are used and the file is left as it is."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_config_path("artillery-game") / "settings.toml"
        self.settings = Settings()
        self.problem = ""
        try:
            if self.path.exists():
                self.settings = read_toml(self.path, Settings)
        except BadInput as error:
            self.problem = f"{error}. Settings will not be saved until it is mended or removed."

    def save(self) -> None:
        if not self.problem:
            table = _without_nones(msgspec.to_builtins(self.settings))
            write_atomic(self.path, tomli_w.dumps(table).encode(errors="replace"))


def map_folder() -> Path:
    return user_data_path("artillery-game") / "maps"


def scheme_folder() -> Path:
    return map_folder().with_name("schemes")


def _without_nones(value: Any) -> Any:
    """TOML has no null; a key that is left out means the same."""
    if isinstance(value, dict):
        return {key: _without_nones(each) for key, each in value.items() if each is not None}
    return value
