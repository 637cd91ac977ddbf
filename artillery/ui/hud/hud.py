"""What shows over the battlefield, in a match and in a replay alike."""

from artillery.rules import events as e
from artillery.ui.art.lettering import shorten
from artillery.ui.art.palette import PAPER, RED
from artillery.ui.gfx.canvas import CENTRE, Canvas
from artillery.ui.hud.contest import draw_score
from artillery.ui.hud.gauges import TeamBars, draw_clock, draw_wind
from artillery.ui.hud.headlines import Headline, headline
from artillery.ui.hud.minimap import Minimap
from artillery.ui.scene.scene import Scene

HEADLINE_SECONDS, DETAIL_SECONDS = 2.6, 5


class Hud:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.minimap = Minimap(scene)
        self._bars = TeamBars(scene.state)
        self._headline = Headline("", RED)
        self._headline_left = 0.0

    def react(self, event: e.Event) -> None:
        if news := headline(event, self._scene.state):
            self._headline, self._headline_left = news, HEADLINE_SECONDS + DETAIL_SECONDS * bool(news.detail)

    def update(self, seconds: float) -> None:
        self._bars.update(seconds)
        self._headline_left -= seconds

    def draw(self, canvas: Canvas) -> None:
        scene = self._scene
        scene.draw_tags()
        self.minimap.draw(canvas)
        area = scene.camera.uncovered(canvas.view)
        draw_clock(canvas, area, scene.state)
        draw_wind(canvas, area, scene.state.status.wind, scene.time)
        draw_score(canvas, area, scene.state)
        self._bars.draw(canvas, area)
        if self._headline_left > 0:
            (words, colour, detail), fade = self._headline, min(1, 3 * self._headline_left)
            for line, y, size, tint in ((words, 104, 28, colour), (detail, 134, 16, PAPER)):
                line = shorten(line, size, area.width - 40)
                canvas.text(line, area.x, y, size, tint, CENTRE, outlined=True, alpha=fade)
