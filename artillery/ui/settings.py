"""What a player has chosen, kept in the platform's folder for settings."""

from collections.abc import Callable
from os.path import lexists
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from platformdirs import user_config_path, user_data_path

from artillery.rules.options import HUMAN, MatchOptions
from artillery.ui.controls.bindings import Bindings
from artillery.ui.controls.keys import Action, spelt_button, spelt_key
from artillery.ui.seeds import USUAL_BOT
from levels.files import BadInput, within, write_atomic
from levels.toml_files import read_text
from levels.toml_salvage import Salvage, salvage, updated
from levels.toml_values import BadValue
from levels.unused_keys import Unused

Percent = Annotated[int, Meta(ge=0, le=100)]
INTERFACE_SCALES = range(80, 131, 10)
_MISTAKES_SHOWN = 3
_UNUSED = [Unused(MatchOptions, "seed", lambda setup, _: setup.seed, "each match gets a new one")]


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
        self._check_bindings("keys", spelt_key)
        self._check_bindings("buttons", spelt_button)

    def _check_bindings(self, table: str, spelt: Callable[[str], str]) -> None:
        """Respells the names that came from a file, and refuses one that two actions would share."""
        changes, bindings = getattr(self, table), Bindings(self.keys, self.buttons)
        for action, typed in changes.items():
            try:
                changes[action] = spelt(typed)
            except BadInput as error:
                raise BadValue((table, action), str(error)) from None
        for action, name in changes.items():
            for other in Action:
                if name and other is not action and bindings.name(other, table == "buttons") == name:
                    clash = f"{action} and {other} both have {name}; change one of them"
                    raise BadValue((table,), clash, action)


class SettingsFile:
    """What is wrong in the file is left there for the player to mend, and the rest is used."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_config_path("artillery-game") / "settings.toml"
        self.settings = Settings()
        self.problem = ""
        """What was wrong when it was last read or written."""
        self._stuck = True
        try:
            text = self._text()
            with within(self.path):
                self.settings = self._read(text).value
        except BadInput as error:
            self.problem = str(error)
        self._saved = _table(self.settings)

    @property
    def notice(self) -> str:
        """What the player should be told, if anything."""
        if self._stuck:
            return f"Settings and Academy progress cannot be saved until this is put right. {self.problem}"
        return self.problem and f"Your settings are in use, apart from this. {self.problem}"

    def save(self) -> None:
        """Only what was changed here is written, over whatever another copy of the game has saved since."""
        mine = _table(self.settings)
        if mine != self._saved:
            try:
                text = self._text()
                with within(self.path):
                    found = self._read(text)
                    if found.kept is None:
                        return
                    theirs = found.value.levels_won
                    before = self._saved | {"levels_won": theirs} if text else {}
                    won = [*dict.fromkeys(theirs + mine["levels_won"])]
                    text = updated(text, found.kept, before, mine | {"levels_won": won})
                    self._read(text)
                write_atomic(self.path, text.encode(errors="replace"))
                self._saved = mine
            except BadInput as error:
                self.problem, self._stuck = str(error), True

    def _text(self) -> str:
        return read_text(self.path) if lexists(self.path) else ""

    def _read(self, text: str) -> Salvage[Settings]:
        found = salvage(text, Settings, _UNUSED)
        shown, more = found.mistakes[:_MISTAKES_SHOWN], len(found.mistakes) - _MISTAKES_SHOWN
        told = ". ".join(shown + [f"And {more} more"] * (more > 0))
        self.problem, self._stuck = told and f"{self.path}: {told}", found.kept is None
        return found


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
