"""What a player has chosen, kept in the platform's folder for settings."""

from os.path import lexists
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import tomli_w
from msgspec import Meta, Struct
from platformdirs import user_config_path, user_data_path

from artillery.rules.options import HUMAN, MatchOptions
from artillery.ui.controls.bindings import Bindings
from artillery.ui.controls.keys import Action
from artillery.ui.seeds import USUAL_BOT
from levels.files import BadInput, write_atomic
from levels.toml_files import read_toml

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
    buttons: dict[Action, str] = {}
    setup: MatchOptions = msgspec.field(default_factory=lambda: MatchOptions(teams=[HUMAN, USUAL_BOT]))

    def __post_init__(self) -> None:
        Bindings(self.keys, self.buttons).check()


class SettingsFile:
    """If the file is damaged, the defaults are used and the file is left as it is."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_config_path("artillery-game") / "settings.toml"
        self.problem = ""
        """Why the last attempt to read or write it failed."""
        try:
            self.settings = self._read() or Settings()
        except BadInput as error:
            self.settings, self.problem = Settings(), str(error)
        self._saved = _table(self.settings)

    def save(self) -> None:
        """Only what was changed here is written, over whatever another copy of the game has saved since."""
        mine = _table(self.settings)
        if changes := {name: value for name, value in mine.items() if value != self._saved[name]}:
            try:
                theirs = _table(self._read() or self.settings)
                changes["levels_won"] = sorted({*theirs["levels_won"], *mine["levels_won"]})
                write_atomic(self.path, tomli_w.dumps(theirs | changes).encode(errors="replace"))
                self._saved, self.problem = mine, ""
            except BadInput as error:
                self.problem = str(error)

    def _read(self) -> Settings | None:
        return read_toml(self.path, Settings) if lexists(self.path) else None


def map_folder() -> Path:
    return user_data_path("artillery-game") / "maps"


def scheme_folder() -> Path:
    return map_folder().with_name("schemes")


def _table(settings: Settings) -> dict[str, Any]:
    return dict(_without_nones(msgspec.to_builtins(settings)))


def _without_nones(value: Any) -> Any:
    """TOML has no null; a key that is left out means the same."""
    if isinstance(value, dict):
        return {key: _without_nones(each) for key, each in value.items() if each is not None}
    return value
