"""The battlefield. It is told frames and events, and cannot tell a live match from a recording."""

import math
from collections.abc import Iterable

from artillery.rules import events as e
from artillery.rules.frames import Frame, Kind
from artillery.ui.scene import things
from artillery.ui.scene.backdrop import Backdrop
from artillery.ui.scene.camera import Camera, Interest
from artillery.ui.scene.cones import Cones
from artillery.ui.scene.director import Director
from artillery.ui.scene.effects import Effects
from artillery.ui.scene.figures import Figures
from artillery.ui.scene.forest import Forest
from artillery.ui.scene.land import Land
from artillery.ui.scene.layers import Layer
from artillery.ui.scene.setting import Setting
from artillery.ui.scene.sights import Sights
from artillery.ui.scene.sites import draw_sites
from artillery.ui.scene.state import Body, MatchState
from artillery.ui.scene.tags import Tags
from artillery.ui.stage import Stage

LEAP = 40
"""A body that moved further than this in a tick was teleported, and is not drawn on the way."""
GREAT_SHOT = 70
"""Damage to other teams in one tick that earns slow motion."""
SLOW_SECONDS, SLOW_PACE = 0.9, 0.3
LIGHT_PLENTY = 0.4


class Scene:
    def __init__(self, stage: Stage, setting: Setting, *, silent: bool = False) -> None:
        self._stage, self._silent = stage, silent
        self.state = MatchState(setting)
        self.camera = Camera(self.state.width, self.state.height)
        self.interest: Interest | None = None
        """Set this to overrule the director."""
        self.time = 0.0
        self._land = Land(self.state, stage.canvas)
        self._backdrop = Backdrop(self.state.theme)
        self._clear()

    def _clear(self) -> None:
        """Forgets everything that is only passing."""
        state, mixer = self.state, None if self._silent else self._stage.mixer
        self.bodies = self._earlier = state.bodies
        """Where things are drawn: between the last two frames."""
        self.tags = Tags(state, self.camera)
        self._director, self._figures = Director(state), Figures(state)
        self._forest, self._sights = Forest(state), Sights(state)
        self._cones = Cones(state)
        self._effects = Effects(state, self.camera, self._director, self._figures, self.tags, mixer)
        self._slow = 0.0
        self._sea_y = state.status.sea_y

    def jump(self, events: Iterable[e.Event], frame: Frame) -> None:
        """Straight to a moment, given everything that has happened since the start."""
        self.state.rewind()
        for event in events:
            self.state.apply(event)
        self.state.show(frame)
        self._clear()

    def advance(self, frame: Frame, events: list[e.Event]) -> None:
        """One tick on."""
        self._earlier = self.state.bodies
        self.state.show(frame)
        for event in events:
            self.state.apply(event)
            if isinstance(event, e.TurnBegan | e.Fired):
                self.camera.free = False
                self._director.forget()
            self._effects.react(event, self._earlier | self.state.bodies)
        self._effects.follow_bodies()
        self._sights.track()
        if self._damage_to_others(events) >= GREAT_SHOT and not self._stage.settings.reduced_motion:
            self._slow = SLOW_SECONDS

    @property
    def pace(self) -> float:
        """How fast the match should run just now."""
        return SLOW_PACE if self._slow > 0 else 1

    @property
    def ambience(self) -> str:
        active = self.state.active
        at = (active.x, active.y) if active else (self.camera.x, self.camera.y)
        return self.state.zone_at(*at).label

    def update(self, seconds: float, pace: float, blend: float) -> None:
        """`pace` is how fast the match is running, and `blend` how far it is from the last frame but one."""
        settings, passed = self._stage.settings, seconds * pace
        self.time += passed
        self._slow -= seconds
        self.bodies = {
            key: _between(self._earlier.get(key), body, blend) for key, body in self.state.bodies.items()
        }
        self._sea_y += (self.state.status.sea_y - self._sea_y) * min(1, 2 * seconds)
        self._effects.particles.plenty = LIGHT_PLENTY if settings.light_effects else 1
        for part in (self._figures, self._effects, self.tags):
            part.update(passed)
        for tree in self._forest.update(passed):
            self._effects.fell(tree)
        self._backdrop.update(passed, self.state.status.wind)
        width, height = self._stage.canvas.pixels
        self.camera.screen = width / self._stage.unit, height / self._stage.unit
        self.camera.steady = settings.reduced_motion
        interest = self._director.interest(passed, self.bodies)
        self.camera.update(seconds * max(pace, 1), self.interest or interest, self._sea_y)

    def look_at_map(self) -> None:
        view = self.camera.view
        self._stage.canvas.look(self.camera.zoom * self._stage.unit, view.left, view.top)

    def draw(self, *, guided: bool = False, cones: bool = True) -> None:
        stage, canvas, state, bodies = self._stage, self._stage.canvas, self.state, self.bodies
        lavish = not stage.settings.light_effects
        stage.look_at_screen()
        self._backdrop.draw_sky(canvas, self.camera.x, self.camera.to_screen(0, self._sea_y)[1], lavish)
        self.look_at_map()
        self._backdrop.draw_far_sea(canvas, self._sea_y)
        self._land.prepare()
        stage.tiles.draw_land(self._land.patches(Layer.BACK_WALL))
        self._forest.draw(canvas)
        stage.tiles.draw_land(self._land.patches(Layer.GROUND))
        if cones:
            self._cones.draw(canvas, bodies)
        draw_sites(canvas, state, bodies, self.time)
        things.draw_props(canvas, bodies, self.time)
        things.draw_rope(canvas, state, bodies)
        self._figures.draw(canvas, bodies)
        things.draw_shots(canvas, state, bodies, self.time)
        stage.tiles.draw_river(self._land.patches(Layer.RIVER), self.time)
        self._effects.draw(canvas)
        things.draw_smoke_screens(canvas, bodies, self.time)
        self._backdrop.draw_near_sea(canvas, self._sea_y)
        self._figures.draw_drowned(canvas)
        self._sights.draw(canvas, bodies.get(state.status.active), self.time, guided)
        if lavish and not stage.settings.reduced_motion:
            stage.look_at_screen()
            self._backdrop.draw_drift(canvas, self.camera.view)

    def draw_tags(self) -> None:
        self._stage.look_at_hud()
        self.tags.draw(self._stage.canvas, self.bodies)

    def _damage_to_others(self, events: list[e.Event]) -> int:
        turn, units = self.state.turn, self.state.briefing.units
        hits = [event for event in events if isinstance(event, e.Hurt)]
        return sum(hit.damage for hit in hits if turn and units[hit.unit].team != turn.team)


def _between(earlier: Body | None, body: Body, blend: float) -> Body:
    if earlier is None or earlier == body or body.kind == Kind.PIVOT:
        return body
    dx, dy = body.x - earlier.x, body.y - earlier.y
    return (
        body
        if math.hypot(dx, dy) > LEAP
        else body._replace(x=earlier.x + dx * blend, y=earlier.y + dy * blend)
    )
