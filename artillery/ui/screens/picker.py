"""The grid of weapons. The turn's clock keeps running while it is open."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING

from artillery.rules.commands import Verb
from artillery.ui.art import marks
from artillery.ui.art import palette as p
from artillery.ui.art.icons import icon
from artillery.ui.art.lettering import wrap
from artillery.ui.art.shapes import Art
from artillery.ui.controls.keys import GROUP_KEYS, MENU, Action
from artillery.ui.gfx.canvas import Canvas
from artillery.ui.gfx.rect import Rect
from artillery.ui.hud.parts import board, keycaps, paragraph
from artillery.ui.scene.state import MatchState
from artillery.ui.screens.menu import PAGE, MenuScreen
from artillery.ui.screens.widgets import Widget, draw_slot

if TYPE_CHECKING:
    from artillery.ui.screens.play import Play
    from artillery.ui.window import GameWindow

CELL = 62
ROWS = 4
FOOTER = 76


def groups(state: MatchState) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for index, weapon in enumerate(state.briefing.weapons):
        if weapon.group:
            found.setdefault(weapon.group, []).append(index)
    return found


def supply(state: MatchState, weapon: int) -> tuple[int, int]:
    """The active team's ammunition, and the rounds until it may be used."""
    stock = state.stocks.get(state.turn.team) if state.turn else None
    return (stock.ammo[weapon], stock.delays[weapon]) if stock else (0, 0)


def usable(state: MatchState, weapon: int) -> bool:
    ammo, delay = supply(state, weapon)
    return ammo != 0 and delay == 0


@dataclass
class Slot(Widget):
    picture: Art
    act: Callable[[], object]
    count: str = ""
    ready: bool = True

    def draw(self, canvas: Canvas, focused: bool) -> None:
        draw_slot(canvas, self.rect, self.picture, self.count, ready=self.ready, focused=focused)

    def choose(self) -> None:
        self.act()


class Picker(MenuScreen):
    """A column for each group, under its function key."""

    pauses = False

    def __init__(self, window: "GameWindow", play: "Play") -> None:
        super().__init__(window)
        self._play, self._groups = play, groups(play.state)
        widths = [math.ceil(len(weapons) / ROWS) for weapons in self._groups.values()]
        self._columns = list(accumulate(widths, initial=0))
        """Where each group begins, and then where the last one ends."""
        self.sheet = Rect.around(PAGE.x, PAGE.y, self._columns[-1] * CELL + 36, ROWS * CELL + 56 + FOOTER)
        order = [weapon for weapons in self._groups.values() for weapon in weapons]
        held = play.state.active.weapon if play.state.active else -1
        self.focus = order.index(held) if held in order else 0

    def widgets(self) -> list[Widget]:
        slots: list[Widget] = [
            self._slot(weapon, self._cell(first + place // ROWS, place % ROWS))
            for first, weapons in zip(self._columns, self._groups.values(), strict=False)
            for place, weapon in enumerate(weapons)
        ]
        corner = Rect(self.sheet.right - 16 - CELL, self.sheet.bottom - FOOTER, CELL - 4, CELL - 4)
        skip = Slot(corner, "Skip", marks.skip(), self._skip, hint="End this turn now.")
        return [*slots, skip]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._play.human_unit is None and self.on_top:
            self.back()

    def draw_page(self) -> None:
        board(self.canvas, self.sheet)
        for across, key in zip(self._columns[:-1], GROUP_KEYS, strict=False):
            keycaps(self.canvas, (key,), self._cell(across, 0).x - 14, self.sheet.top + 26)

    def draw_hint(self, widget: Widget) -> None:
        left, top = self.sheet.left + 24, self.sheet.bottom - FOOTER
        self.canvas.text(widget.label, left, top + 14, 22, p.GOLD)
        paragraph(self.canvas, wrap(widget.hint, 15, self.sheet.width - 48 - CELL), left, top + 42, 15)

    def move(self, across: int, down: int) -> None:
        here, cells = self.focused.rect, [widget.rect for widget in self.widgets()]

        def remoteness(index: int) -> tuple[float, float]:
            """Steps in the way of the move, wrapping round, and then steps off its line."""
            dx, dy = cells[index].x - here.x, cells[index].y - here.y
            if across:
                return (dx * across - 1) % self.sheet.width, abs(dy)
            return abs(dx), (dy * down - 1) % self.sheet.height

        self.focus = min(range(len(cells)), key=remoteness)
        self.window.mixer.play("move")

    def key_down(self, name: str) -> None:
        if name not in MENU and self.window.bindings.action(name) is Action.WEAPONS:
            self.back()
        elif name in GROUP_KEYS:
            self.back()
            self._play.key_down(name)
        else:
            super().key_down(name)

    def right_click(self) -> None:
        self.back()

    def _cell(self, across: int, down: int) -> Rect:
        return Rect(
            self.sheet.left + 20 + across * CELL, self.sheet.top + 46 + down * CELL, CELL - 4, CELL - 4
        )

    def _slot(self, weapon: int, rect: Rect) -> Slot:
        state = self._play.state
        card, (ammo, delay) = state.briefing.weapons[weapon], supply(state, weapon)
        why = " (none left)" if not ammo else f" (in {delay} round{'s' * (delay > 1)})" if delay else ""
        count = str(ammo) if ammo > 0 else ""
        take = partial(self._take, weapon)
        return Slot(rect, card.title + why, icon(card.name), take, count, not why, hint=card.help)

    def _take(self, weapon: int) -> None:
        if usable(self._play.state, weapon):
            self.back()
            self._play.select(weapon)
        else:
            self.window.mixer.play("refuse")

    def _skip(self) -> None:
        self.back()
        self._play.pilot.order(Verb.SKIP)
