"""What the window asks of a screen. Each does nothing unless it has a reason to."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from artillery.ui.window import GameWindow


class Screen:
    pauses = True
    """Whether a match stops while this is over it."""

    def __init__(self, window: "GameWindow") -> None:
        self.window, self.canvas = window, window.stage.canvas
        self.mouse = (-1.0, -1.0)
        """In pixels, from the top left."""

    @property
    def ambience(self) -> str | None:
        return None

    @property
    def unsaved(self) -> str:
        """What the player would lose if it were closed now, if anything."""
        return ""

    @property
    def on_top(self) -> bool:
        return self.window.screens[-1] is self

    def appear(self) -> None:
        """It has come to the top."""

    def update(self, seconds: float) -> None: ...

    def draw(self) -> None: ...

    def key_down(self, name: str) -> None: ...

    def key_up(self, name: str) -> None: ...

    def typed(self, text: str) -> None: ...

    def point(self, x: float, y: float) -> None:
        self.mouse = x, y

    def drag(self, x: float, y: float) -> None:
        self.mouse = x, y

    def click(self) -> None: ...

    def right_click(self) -> None: ...

    def scroll(self, notches: float) -> None: ...
