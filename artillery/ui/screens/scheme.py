"""The scheme editor. It saves an ordinary scheme file, which the set-up screen then offers."""

import re
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from functools import partial, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
import tomli_w

from artillery.rules.schemes import Supply, load_scheme
from artillery.rules.weapons import arsenal, power_names, weapon_names
from artillery.ui.art import palette as p
from artillery.ui.art.icons import icon
from artillery.ui.gfx.canvas import Canvas
from artillery.ui.gfx.rect import Rect
from artillery.ui.screens.confirm import Question, ask, leave
from artillery.ui.screens.menu import column
from artillery.ui.screens.planning import Planning
from artillery.ui.screens.widgets import PRIMARY, Button, Choice, TextField, Widget, draw_slot, toggle
from artillery.ui.settings import scheme_folder
from levels.files import same_file
from levels.outputs import Guard, Output, objection, unused_name

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow

COUNTS = (0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20)
RULES: dict[str, tuple[str, tuple[float, ...], str]] = {
    "Health": ("health", (25, 50, 75, 100, 150, 200, 300), "{}"),
    "Turn": ("turn_seconds", (10, 15, 20, 30, 45, 60, 90), "{:g} s"),
    "Retreat": ("retreat_seconds", (0, 1, 2, 3, 5, 8), "{:g} s"),
    "Wind": ("wind", (0, 125, 250, 350, 500), "{:g}"),
    "Fall damage": ("fall_damage", (0, 0.5, 1, 2), "{:.0%}"),
    "Mines": ("mines", COUNTS, "{}"),
    "Barrels": ("barrels", COUNTS, "{}"),
    "Soldiers": ("soldiers", COUNTS, "{}"),
    "Crates at first": ("crates.start", COUNTS, "{}"),
    "Crate drops": ("crates.chance", (0, 0.2, 0.35, 0.5, 0.75, 0.9, 1), "{:.0%}"),
    "Sudden death": ("sudden_death.after_rounds", (0, 5, 10, 15, 20, 30, 100), "After {} rounds"),
}
"""Each label's key in the file, the values on offer and how they read."""
SUPPLIES: dict[str, tuple[str, tuple[int | str, ...]]] = {
    "Ammunition": ("ammo", (*COUNTS[:8], "unlimited")),
    "Rounds of delay": ("delay", COUNTS[:8]),
    "Weight in crates": ("crate", COUNTS[:8]),
}
ACROSS, CELL = 9, 60


def _capitalised(value: object) -> str:
    return str(value).capitalize()


@dataclass
class Rack(Widget):
    """Every weapon with its ammunition, as one widget, so that it is one stop for the arrow keys."""

    supplies: dict[str, dict[str, Any]]
    chosen: str
    change: Callable[[str], object]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        for name, cell in self._cells().items():
            ammo = self.supplies[name]["ammo"]
            count = "∞" if ammo == "unlimited" else str(ammo)
            draw_slot(canvas, cell, icon(name), count, ready=ammo != 0, focused=name == self.chosen)

    def click(self, x: float, y: float) -> None:
        self.change(next((name for name, cell in self._cells().items() if cell.holds(x, y)), self.chosen))

    def adjust(self, step: int) -> bool:
        names = list(self.supplies)
        self.change(names[(names.index(self.chosen) + step) % len(names)])
        return True

    def _cells(self) -> dict[str, Rect]:
        first = Rect(self.rect.left, self.rect.top, CELL - 4, CELL - 4)
        return {
            name: first.moved(i % ACROSS * CELL, i // ACROSS * CELL) for i, name in enumerate(self.supplies)
        }


class SchemeEditor(Planning):
    title = "Scheme"

    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        source = self.options.scheme or "classic"
        self._file = Path(source) if Path(source).suffix else None
        self._name = self._file.stem if self._file else unused_name(scheme_folder(), f"My {source}")
        self._table = msgspec.to_builtins(load_scheme(source))
        listed, owned = self._table["weapons"], [name for name in weapon_names() if name not in power_names()]
        self._supplies = {name: listed.get(name) or msgspec.to_builtins(Supply()) for name in owned}
        listed |= self._supplies
        if not self._file:
            self._table["about"] = "One of your own."
        self._weapon = owned[0]
        self._opened = self._name, deepcopy(self._table)

    @property
    def unsaved(self) -> str:
        edited = (self._name, self._table) != self._opened
        return "The changes that you have made to this scheme have not been saved." if edited else ""

    def back(self) -> None:
        leave(self.window, self.window.pop)

    def widgets(self) -> list[Widget]:
        sheet, weapons = self.sheet, self._supplies
        left, right = (
            column(sheet.left + 36, sheet.top + 84, 440, 34, 4),
            column(sheet.x - 26, sheet.top + 374, 536),
        )
        rack = Rect(sheet.x - 26, sheet.top + 136, ACROSS * CELL, -(-len(weapons) // ACROSS) * CELL)
        name = Rect(sheet.x - 26, sheet.top + 84, 536, 38)
        return [
            *(
                self._choice(next(left), label, key, values, show.format)
                for label, (key, values, show) in RULES.items()
            ),
            toggle(
                next(left),
                "Zones",
                self._table["zones"],
                partial(self._set, "zones"),
                "Beaches, rivers and forests.",
            ),
            TextField(
                name, "Name", self._name, partial(setattr, self, "_name"), hint="A new name saves a copy."
            ),
            Rack(
                rack,
                "",
                weapons,
                self._weapon,
                partial(setattr, self, "_weapon"),
                hint="Left and right choose a weapon.",
            ),
            *(
                self._choice(next(right), label, f"weapons.{self._weapon}.{key}", values, _capitalised)
                for label, (key, values) in SUPPLIES.items()
            ),
            Button(Rect(sheet.right - 256, sheet.bottom - 76, 220, 50), "Save and use", self._save, PRIMARY),
            self.back_button("Cancel"),
        ]

    def draw_page(self) -> None:
        super().draw_page()
        self.canvas.text(arsenal()[self._weapon].title, self.sheet.x - 26, self.sheet.top + 346, 22, p.GOLD)

    def _choice(
        self, rect: Rect, label: str, key: str, values: tuple[Any, ...], show: Callable[[Any], str]
    ) -> Widget:
        value = reduce(dict.__getitem__, key.split("."), self._table)
        return Choice(rect, label, values, value, partial(self._set, key), show)

    def _set(self, key: str, value: object) -> None:
        *tables, last = key.split(".")
        reduce(dict.__getitem__, tables, self._table)[last] = value

    def _save(self) -> None:
        legal = re.sub(r"[^\w -]", "_", self._name).strip() or "Mine"
        path = scheme_folder() / f"{legal}.toml"
        if loss := self._loss(path):
            question = Question("Replace this scheme?", loss, "Keep it", "Replace")
            ask(self.window, question, partial(self._write, path))
        else:
            self._write(path)

    def _loss(self, path: Path) -> str:
        """Only the scheme that was opened is saved over unasked, and only if it is as the editor left it."""
        if not path.is_file():
            return ""
        if not (self._file and same_file(path, self._file)):
            return f"{path.name} already holds another scheme. To keep both, give this one a new name."
        if objection(path, Output.SCHEME):
            return (
                f"{path.name} may have been edited by hand, and any comments in it would be lost."
                " To keep it as it is, give this scheme a new name."
            )
        return ""

    def _write(self, path: Path) -> None:
        Guard(force=True).write({path: (Output.SCHEME, tomli_w.dumps(self._table).encode())})
        self.change("scheme", str(path))
        self.window.pop()
