"""What the set-up and map screens share: the next match's options, and a picture of its map."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from artillery.rules.options import MatchOptions
from artillery.ui.screens.menu import MenuScreen
from artillery.ui.screens.preview import Preview
from artillery.ui.seeds import new_seed

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

DROP_HINT = "Or drop a picture on the window to play on it."


class Planning(MenuScreen):
    def __init__(self, window: "GameWindow", preview: Preview) -> None:
        super().__init__(window)
        self.preview = preview

    @property
    def options(self) -> MatchOptions:
        return self.window.settings.setup

    def change(self, field: str, value: object) -> None:
        self.window.settings.setup = replace(self.options, **{field: value})
        self.window.save_settings()

    def change_map(self, field: str, value: object) -> None:
        self.change("level", None)
        self.change("terrain", replace(self.options.terrain, **{field: value}))

    def reroll(self) -> None:
        self.change_map("picture", None)
        self.change_map("seed", new_seed())
