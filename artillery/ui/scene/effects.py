"""Turns events into fire, noise and complaint."""

import math
import random
from dataclasses import dataclass

from artillery.rules import events as e
from artillery.rules.frames import Kind, Pose
from artillery.ui.art import palette as p
from artillery.ui.gfx.canvas import Canvas
from artillery.ui.gfx.rect import clamp
from artillery.ui.scene import particles as fx
from artillery.ui.scene import quips
from artillery.ui.scene.camera import Camera
from artillery.ui.scene.director import Director
from artillery.ui.scene.figures import Figures, aim_radians
from artillery.ui.scene.state import Body, MatchState
from artillery.ui.scene.tags import Tags
from artillery.ui.scene.things import is_rocket
from artillery.ui.sound.effects import WEAPONS
from artillery.ui.sound.mixer import Mixer
from terrain.materials import Material, Tree

TRACER_SECONDS = 0.18
SOOT = (96, 90, 104)
HOLE = 16
SOFT_LANDING = 60
COMPLAINT_DAMAGE = 15


@dataclass
class Effects:
    state: MatchState
    camera: Camera
    director: Director
    figures: Figures
    tags: Tags
    mixer: Mixer | None

    def __post_init__(self) -> None:
        self.particles = fx.Particles()
        self._dice = random.Random(self.state.briefing.map_seed)
        self._tracers: list[tuple[e.Bullet, float]] = []
        self._time = 0.0
        self._ticks = 0

    def update(self, seconds: float) -> None:
        self._time += seconds
        self.particles.update(seconds, self.state.status.wind)
        self._tracers = [(bullet, at) for bullet, at in self._tracers if self._time - at < TRACER_SECONDS]

    def draw(self, canvas: Canvas) -> None:
        for bullet, at in self._tracers:
            fade = 1 - (self._time - at) / TRACER_SECONDS
            canvas.line([(bullet.x, bullet.y), (bullet.to_x, bullet.to_y)], 1.6, (255, 240, 170), fade)
        self.particles.draw(canvas)

    def react(self, event: e.Event, known: dict[int, Body]) -> None:
        """`known` has each body as last seen, since one that has just died is not in the frame."""
        emit = self.particles.emit
        match event:
            case e.Exploded(x, y, radius):
                self._explode(x, y, radius)
            case e.Fired(unit, weapon) if unit in known:
                self._fire(known[unit], weapon)
            case e.Bullet(weapon, x, _, to_x, to_y):
                self._tracers.append((event, self._time))
                emit(fx.SPARKS, to_x, to_y, 4, p.GOLD, 4, 140)
                self._play(self._weapon_sound(weapon), x)
                if self._near_land(to_x, to_y):
                    self.director.notice(to_x, to_y)
                    emit(fx.DEBRIS, to_x, to_y, 2, self.state.theme.strata[0], 3, 110, 70)
            case e.Bounced(kind, x, y, speed) if speed > SOFT_LANDING and kind != Kind.FLAME:
                self._play("bounce" if kind in (Kind.SHOT, Kind.MINE) else "thud", x, min(1, speed / 400))
                emit(fx.TRAIL, x, y + 5, 4, p.PAPER, 3, 50)
            case e.Splashed(kind, x, y) if kind != Kind.FLAME:
                emit(fx.DROPS, x, y, 3, p.mix(self.state.theme.river, p.WHITE, 0.6), 26, 90, 190)
                self._play("splash", x)
            case e.Teleported(_, x, y, to_x, to_y):
                for at in ((x, y), (to_x, to_y)):
                    emit(fx.SPARKS, *at, 6, p.CYAN, 18, 130, 40)
                    emit(fx.SHOCK, *at, 34, p.CYAN)
            case e.Decided():
                self.tags.ponder()
            case e.Tripped(x):
                self._play("alarm", x)
            case e.CrateDropped(x):
                self._play("crate", x)
            case e.Planted(x, y):
                emit(fx.LEAVES, x, y, 4, self.state.theme.foliage, 16, 110, 120)
            case e.Arrived(_, x, y):
                emit(fx.SMOKE, x, y, 9, p.PAPER, 10, 90)
                emit(fx.SHOCK, x, y, 40, p.PAPER)
                self.director.notice(x, y)
                self._play("teleport", x, 0.6)
            case e.Scored() | e.GoalMet():
                self._play("heal", self.camera.x)
            case e.SiteChanged(deed=deed):
                self._play("thud" if deed in ("dropped", "lost") else "collect", self.camera.x)
            case e.WaveCame():
                self._play("alarm", self.camera.x)
            case e.SuddenDeath():
                self._play("sudden death", self.camera.x)
            case e.MatchEnded(winner):
                lost = winner is None and (self.state.contest.allied or self.state.contest.goals)
                self._play("farewell" if lost else "victory", self.camera.x)
                if winners := [body for body in self.state.units if body.team == winner]:
                    self._quip(winners[0], quips.VICTORY)
            case (
                e.TurnBegan()
                | e.Jumped()
                | e.Hurt()
                | e.Healed()
                | e.Died()
                | e.Collected()
                | e.SoldierChanged()
                | e.Shouted()
                | e.Deflected()
            ):
                if event.unit in known:
                    self._react_to_unit(event, known[event.unit])

    def _react_to_unit(self, event: e.Event, body: Body) -> None:
        match event:
            case e.TurnBegan():
                self._play("turn", body.x)
                self._quip(body, quips.TURN, 0.3)
            case e.Jumped():
                self._play("jump", body.x)
            case e.Hurt(_, damage):
                self._hurt(body, damage)
            case e.Healed(_, health):
                self.tags.note(f"+{health}", body.x, body.y, p.GREEN)
                self.particles.emit(fx.SPARKS, body.x, body.y, 5, p.GREEN, 12, 70, 90)
                self._play("heal", body.x)
            case e.Collected(_, weapon) if weapon >= 0:
                self.tags.note(self.state.briefing.weapons[weapon].title, body.x, body.y, p.GOLD)
                self._play("collect", body.x)
                self._quip(body, quips.PLEASED, 0.4)
            case e.Died(_, drowned):
                self.director.notice(body.x, body.y)
                self._play("drown" if drowned else "farewell", body.x)
                if drowned:
                    self.figures.sink(body)
                    self.particles.emit(fx.BUBBLES, body.x, body.y + 34, 4, p.WHITE, 9, 36)
            case e.Shouted(_, words):
                self.tags.say(body.id, words)
            case e.Deflected():
                self.particles.emit(fx.SPARKS, body.x + 10 * body.facing, body.y, 5, p.WHITE, 8, 150)
                self._play("bounce", body.x)
            case e.SoldierChanged(state="aggressive"):
                self._play("alert", body.x)

    def follow_bodies(self) -> None:
        """Trails and footsteps, once a tick."""
        self._ticks += 1
        emit = self.particles.emit
        for body in self.state.bodies.values():
            if body.kind == Kind.SHOT and is_rocket(self.state, body):
                if self._ticks % (1 if self.particles.plenty == 1 else 3) == 0:
                    emit(fx.TRAIL, body.x - body.vx / 50, body.y - body.vy / 50, 4.6, p.PAPER, 1, 14)
            elif body.kind in (Kind.FLAME, Kind.BLAZE) and (self._ticks + body.id * 7) % 30 == 0:
                emit(fx.SMOKE, body.x, body.y - 8 - body.radius, 4 + body.radius / 8, SOOT, 1, 20)
            elif body.pose == Pose.JETPACK and self._ticks % 5 == 0:
                emit(fx.TRAIL, body.x - 7 * body.facing, body.y + 14, 4, p.PAPER, 1, 20, -90)
            elif body.pose == Pose.DIGGING and self._ticks % 4 == 0:
                emit(fx.DEBRIS, body.x, body.y, 2.4, self.state.theme.strata[0], 2, 110, 110)
                emit(fx.SPARKS, *_muzzle(body), 4, p.GOLD, 2, 120)
                if self._ticks % 40 == 0:
                    self._play(self._weapon_sound(body.weapon), body.x, 0.6)
            elif body.is_unit and body.pose == Pose.WALKING and self._ticks % 30 == 0:
                self._play("step", body.x)
                if self.state.material_at(body.x, body.y + 6) == Material.WATER:
                    emit(fx.DROPS, body.x, body.y, 1.6, p.WHITE, 5, 40, 90)
            elif body.is_unit and body.charge == 1:
                self._play("charge", body.x)

    def fell(self, tree: Tree) -> None:
        self.particles.emit(fx.LEAVES, tree.x, tree.y - tree.height, 5, self.state.theme.foliage, 22, 130)
        self._play("timber", tree.x)

    def _explode(self, x: float, y: float, radius: float) -> None:
        emit, theme = self.particles.emit, self.state.theme
        emit(fx.SMOKE, x, y, radius * 0.3, SOOT, radius / 5, radius * 3.2)
        for colour, share in ((p.RED, 1.0), (p.ORANGE, 0.75), ((255, 232, 120), 0.45)):
            emit(
                fx.FIRE, x, y, radius * 0.44 * math.sqrt(share), colour, 4 + radius / 10, radius * 5.5 * share
            )
        for colour in (theme.strata[0], theme.turf):
            emit(fx.DEBRIS, x, y, 3.4, colour, radius / 5, 120 + radius * 3, 130)
        emit(fx.SPARKS, x, y, 5, p.GOLD, radius / 4, radius * 9)
        emit(fx.SHOCK, x, y, radius * 1.7)
        emit(fx.FLASH, x, y, radius * 1.15, (255, 250, 214))
        self.camera.shake(radius / 7)
        self.director.notice(x, y)
        self._play("small blast" if radius < 35 else "blast" if radius < 65 else "big blast", x)

    def _fire(self, body: Body, weapon: int) -> None:
        self.figures.recoil(body.id)
        if body.kind == Kind.SOLDIER:
            self.director.notice(body.x, body.y)
        if self.mixer:
            self.mixer.stop("charge")
        self._play(self._weapon_sound(weapon), body.x)
        if self.state.briefing.weapons[weapon].group in ("launched", "guns", ""):
            self.particles.emit(fx.FLASH, *_muzzle(body), 9, (255, 236, 150))
            self.particles.emit(fx.TRAIL, *_muzzle(body), 5, p.PAPER, 4, 50)

    def _hurt(self, body: Body, damage: int) -> None:
        self.figures.flinch(body.id)
        self.tags.note_damage(body, damage)
        self.director.notice(body.x, body.y)
        self._play("ouch", body.x)
        turn = self.state.turn
        if body.health <= 0:
            self._quip(body, quips.DYING)
        elif turn and damage >= COMPLAINT_DAMAGE:
            mate = quips.OWN_FAULT if body.id == turn.unit else quips.FRIENDLY_FIRE
            self._quip(body, mate if body.team == turn.team else quips.HURT, 0.6)

    def _near_land(self, x: float, y: float) -> bool:
        """By the time that a bullet is reported it has dug its hole, so this looks round about."""
        ring = ((HOLE, 0), (-HOLE, 0), (0, HOLE), (0, -HOLE))
        return any(self.state.material_at(x + dx, y + dy) >= Material.SAND for dx, dy in ring)

    def _quip(self, body: Body, lines: tuple[str, ...], chance: float = 1) -> None:
        speaks = body.kind == Kind.WORM and self._dice.random() < chance
        if speaks and self.tags.say(body.id, self._dice.choice(lines)):
            self._play("quip", body.x, 0.6)

    def _weapon_sound(self, weapon: int) -> str:
        name = self.state.weapon_name(weapon)
        return name if name in WEAPONS else "unknown weapon"

    def _play(self, name: str, x: float, volume: float = 1) -> None:
        if self.mixer:
            across = (x - self.camera.x) / (self.camera.view.width / 2)
            self.mixer.play(name, clamp(across * 0.6, -0.9, 0.9), volume / max(1, abs(across)))


def _muzzle(body: Body) -> tuple[float, float]:
    aim = aim_radians(body)
    return body.x + 19 * math.cos(aim) * body.facing, body.y + 19 * math.sin(aim)
