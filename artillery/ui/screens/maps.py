"""The map screen: a live preview, the generator's options, a view of the zones, and save."""

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from artillery.ui.art import palette as p
from artillery.ui.art.lettering import shorten
from artillery.ui.gfx.canvas import CENTRE
from artillery.ui.gfx.rect import Rect
from artillery.ui.screens.menu import column
from artillery.ui.screens.planning import DROP_HINT, Planning
from artillery.ui.screens.preview import Preview, build
from artillery.ui.screens.widgets import PRIMARY, Button, Choice, TextField, Widget, toggle
from artillery.ui.settings import map_folder
from levels.level import TerrainSpec
from levels.outputs import unused_name
from levels.styles import style_names
from levels.themes import theme_names

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

SIZES = {(1600, 900): "Small", (2560, 1280): "Medium", (3328, 1536): "Large", (4096, 2048): "Huge"}
SHARES = (0.0, 0.25, 0.5, 0.75, 1.0)
SEAS = (None, 20, 60, 120, 200, 300)


class MapScreen(Planning):
    title = "Map"

    def __init__(self, window: "GameWindow", preview: Preview) -> None:
        super().__init__(window)
        self.preview = preview
        self.zones_shown = False

    def widgets(self) -> list[Widget]:
        spec, sheet = self.options.terrain, self.sheet
        rows = column(sheet.left + 36, sheet.top + 92, 340, 38, 8)
        first = Rect(sheet.right - 256, sheet.bottom - 76, 220, 50)
        edit = partial(partial, self.change_map)
        widgets: list[Widget] = [
            Button(
                first,
                "Another map",
                self.reroll,
                PRIMARY,
                hint=DROP_HINT,
            ),
            Choice(next(rows), "Theme", [None, *theme_names()], spec.theme, edit("theme"), _or_any),
            Choice(
                next(rows),
                "Sea",
                SEAS,
                spec.sea,
                edit("sea"),
                lambda sea: "Usual" if sea is None else f"{sea} px",
            ),
        ]
        if spec.picture is None:
            widgets += [
                Choice(next(rows), "Style", style_names(), spec.style, edit("style")),
                TextField(next(rows), "Seed", str(spec.seed), edit("seed"), hint="A number, or any word."),
                Choice[tuple[int, int] | str](
                    next(rows), "Size", list(SIZES), spec.size, edit("size"), _size_label
                ),
                *(
                    Choice(
                        next(rows),
                        name.capitalize(),
                        SHARES,
                        getattr(spec, name),
                        edit(name),
                        "{:.0%}".format,
                    )
                    for name in ("roughness", "forest", "rivers")
                ),
                toggle(next(rows), "Mirror", spec.mirror, edit("mirror"), "Both halves alike."),
            ]
        return [
            *widgets,
            toggle(next(rows), "Show zones", self.zones_shown, partial(setattr, self, "zones_shown")),
            Button(first.moved(-236, 0), "Save", self._save, hint="As a level file and a picture to edit."),
            self.back_button("Done"),
        ]

    def draw_page(self) -> None:
        super().draw_page()
        spec, area = self.options.terrain, Rect(self.sheet.left + 408, self.sheet.top + 98, 652, 408)
        self.preview.draw(area, self.map_source, self.zones_shown)
        if source := self.options.level or spec.picture:
            self.canvas.text(
                shorten(Path(source).name, 15, area.width), area.x, area.bottom + 24, 15, p.PAPER, CENTRE
            )

    def _save(self) -> None:
        tell = self.window.notice.show
        self.window.chores.start(partial(_saved, self.map_source), tell, tell)


def _saved(source: TerrainSpec | str) -> str:
    from levels.saving import save_map

    name = unused_name(map_folder(), f"map-{datetime.now():%Y-%m-%d_%H-%M-%S}")
    return f"Saved as {save_map(build(source), map_folder() / f'{name}.png')}"


def _or_any(theme: str | None) -> str:
    return (theme or "any").capitalize()


def _size_label(size: tuple[int, int] | str) -> str:
    return size if isinstance(size, str) else SIZES.get(size, "{}x{}".format(*size))
