"""What shows over the battlefield, in a match and in a replay alike."""

from artillery.rules import events as e
from artillery.ui.art.palette import RED, Colour, team_colour
from artillery.ui.gfx.canvas import CENTRE, Canvas
from artillery.ui.hud.contest import draw_score, headline
from artillery.ui.hud.gauges import TeamBars, draw_clock, draw_wind
from artillery.ui.hud.minimap import Minimap
from artillery.ui.scene.scene import Scene

HEADLINE_SECONDS = 2.6


class Hud:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.minimap = Minimap(scene)
        self._bars = TeamBars(scene.state)
        self._headline = ("", RED)
        self._headline_left = 0.0

    def announce(self, words: str, colour: Colour) -> None:
        self._headline, self._headline_left = (words, colour), HEADLINE_SECONDS

    def react(self, event: e.Event) -> None:
        briefing = self._scene.state.briefing
        if news := headline(event, self._scene.state):
            self.announce(*news)
        match event:
            case e.SuddenDeath():
                self.announce("Sudden death!", RED)
            case e.Died(unit, drowned):
                name, team = briefing.units[unit].name, briefing.units[unit].team
                self.announce(f"{name} {'went for a swim' if drowned else 'is compost'}", team_colour(team))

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
            words, colour = self._headline
            fade = min(1, 3 * self._headline_left)
            canvas.text(words, area.x, 104, 28, colour, CENTRE, outlined=True, alpha=fade)
