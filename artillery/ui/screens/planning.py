"""What the screens that set up a match share: its options, which are saved as they change."""

from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from artillery.rules.controller import Cast
from artillery.rules.options import MatchOptions
from artillery.ui.screens.menu import MenuScreen
from artillery.ui.seeds import new_seed
from levels.files import BadInput
from levels.level import TerrainSpec

T = TypeVar("T")

DROP_HINT = "Or drop a picture on the window to play on it."


def padded(values: list[T], length: int, filler: T) -> list[T]:
    return (values + [filler] * length)[:length]


class Planning(MenuScreen):
    @property
    def options(self) -> MatchOptions:
        return self.window.settings.setup

    @property
    def map_source(self) -> TerrainSpec | str:
        return self.options.level or self.options.terrain

    def change(self, field: str, value: object) -> None:
        self.window.settings.setup = replace(self.options, **{field: value})
        self.window.save_settings()

    def change_map(self, field: str, value: object) -> None:
        self.change("level", None)
        self.change("terrain", replace(self.options.terrain, **{field: value}))

    def reroll(self) -> None:
        self.change_map("picture", None)
        self.change_map("seed", new_seed())


def commandable(cast: Cast) -> set[str]:
    """The players that can be given a commander."""
    players = set()
    for player in cast.players():
        with suppress(BadInput):
            cast.check(f"{player}:{cast.commanders()[0]}")
            players.add(player)
    return players
