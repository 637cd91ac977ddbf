"""The clock, the wind, the teams' health and the weapon in hand."""

import math

from artillery.rules.commands import TICKS_PER_SECOND
from artillery.rules.frames import UNLIMITED, Kind, Pose
from artillery.ui.art import characters, marks
from artillery.ui.art import palette as p
from artillery.ui.art.icons import icon
from artillery.ui.art.lettering import shorten
from artillery.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from artillery.ui.gfx.rect import Rect
from artillery.ui.hud.parts import bar, board
from artillery.ui.scene.state import MatchState

HURRY_SECONDS = 5
WIND_ARROWS = 6
TEAM_WIDTH = 190


def seconds_left(state: MatchState) -> int:
    return math.ceil(state.status.clock / TICKS_PER_SECOND)


def draw_clock(canvas: Canvas, view: Rect, state: MatchState) -> None:
    turn, seconds = state.turn, seconds_left(state)
    if turn is None or state.ending:
        return
    rect = Rect.around(view.x, 40, 280, 60)
    board(canvas, rect)
    if state.active is None and seconds == 0:
        doing = "Sudden death" if state.sudden_death else "Between turns"
    else:
        doing = "Retreat!" if seconds and not state.status.shots else state.briefing.teams[turn.team].name
    canvas.draw(characters.head(turn.team), rect.left + 32, rect.y + 7, 2.1)
    name = shorten(state.briefing.units[turn.unit].name, 20, 150)
    canvas.text(name, rect.left + 62, rect.y - 10, 20, p.team_colour(turn.team))
    canvas.text(shorten(f"Round {turn.round} · {doing}", 12, 156), rect.left + 62, rect.y + 13, 12, p.MUTED)
    hurried = 0 < seconds <= HURRY_SECONDS
    dial = Rect.around(rect.right - 32, rect.y, 52, 48)
    canvas.panel(marks.plate(p.RED if hurried else p.PAPER), dial)
    canvas.text(str(seconds or "–"), dial.x, dial.y, 27, p.WHITE if hurried else p.INK, CENTRE)


def draw_wind(canvas: Canvas, view: Rect, wind: float, time: float) -> None:
    rect = Rect(view.width - 206, 10, 196, 60)
    board(canvas, rect)
    canvas.text("Wind", rect.left + 16, rect.top + 18, 13, p.MUTED)
    canvas.text(f"{abs(wind):.0%}" if wind else "Calm", rect.right - 16, rect.top + 18, 13, p.PAPER, RIGHT)
    y = rect.top + 40
    canvas.fill(Rect.around(rect.x, y, 2, 18), p.MUTED)
    for side in (-1, 1):
        for step in range(WIND_ARROWS):
            x = rect.x + side * (11 + 13 * step)
            canvas.draw(marks.arrow(), x, y, 0.8, wide=side, colour=p.SLATE)
            if (lit := min(1, wind * side * WIND_ARROWS - step)) > 0:
                colour = p.mix(p.CYAN, p.ORANGE, step / (WIND_ARROWS - 1))
                canvas.draw(
                    marks.arrow(),
                    x,
                    y,
                    0.8 + 0.08 * math.sin(time * 6 - step),
                    wide=side,
                    colour=colour,
                    alpha=lit,
                )


class TeamBars:
    def __init__(self, state: MatchState) -> None:
        self._state = state
        self._shown = [float(health) for health in state.team_healths()]
        units, teams = state.briefing.units, range(len(state.briefing.teams))
        self._full = max(1, *(sum(unit.health for unit in units if unit.team == team) for team in teams))

    def update(self, seconds: float) -> None:
        healths, ease = self._state.team_healths(), min(1, 4 * seconds)
        self._full = max(self._full, *healths)
        self._shown = [
            shown + (health - shown) * ease for shown, health in zip(self._shown, healths, strict=True)
        ]

    def draw(self, canvas: Canvas, view: Rect) -> None:
        teams = self._state.briefing.teams
        across = 3 if len(teams) in (3, 5, 6) and view.width > 1100 else min(len(teams), 2)
        rows = math.ceil(len(teams) / across)
        area = Rect(
            view.x - across * TEAM_WIDTH / 2, view.bottom - 38 * rows - 16, across * TEAM_WIDTH, 38 * rows
        )
        board(canvas, area.inset(-6), 0.85)
        for index, (team, health) in enumerate(zip(teams, self._state.team_healths(), strict=True)):
            x, y = area.left + index % across * TEAM_WIDTH, area.top + index // across * 38
            colour = p.team_colour(index) if health else p.IRON
            canvas.draw(characters.head(index), x + 19, y + 24, 1.5, alpha=1 if health else 0.35)
            canvas.text(shorten(team.name, 13, 108), x + 40, y + 11, 13, colour)
            canvas.text(str(health), x + TEAM_WIDTH - 8, y + 11, 13, p.PAPER, RIGHT)
            bar(
                canvas,
                Rect(x + 38, y + 20, TEAM_WIDTH - 44, 13),
                self._shown[index] / self._full * bool(health),
                colour,
            )


def weapon_card_rect(view: Rect) -> Rect:
    return Rect(view.width - 236, view.height - 78, 226, 68)


def draw_weapon_card(canvas: Canvas, view: Rect, state: MatchState) -> None:
    worm, status = state.active, state.status
    if worm is None or worm.kind != Kind.WORM or worm.weapon < 0 or status.clock <= 0:
        return
    weapon, rect = state.briefing.weapons[worm.weapon], weapon_card_rect(view)
    board(canvas, rect)
    canvas.panel(marks.plate(p.SLATE), Rect(rect.left + 6, rect.top + 6, 56, 56))
    canvas.draw(icon(weapon.name), rect.left + 34, rect.y, 1.2)
    canvas.text(shorten(weapon.title, 16, 124), rect.left + 70, rect.y - 11, 16, p.PAPER)
    if (stock := state.stocks.get(worm.team)) and stock.ammo[worm.weapon] != UNLIMITED:
        canvas.text(f"×{stock.ammo[worm.weapon]}", rect.right - 13, rect.y - 11, 18, p.GOLD, RIGHT)
    details = [f"{worm.aim / 10:.0f}°"] if weapon.aimed else []
    if status.fuel:
        details = [
            f"{'Fuel' if worm.pose == Pose.JETPACK else 'Time'} {status.fuel / TICKS_PER_SECOND:.1f} s"
        ]
    elif weapon.fused:
        details += [f"{status.fuse} s", "high bounce" if status.bouncy else "low bounce"]
    elif weapon.targeted and not status.targeted:
        details.append("mark a target")
    elif weapon.targeted and not weapon.charged:
        details.append("not there; try again")
    elif status.shots > 1:
        details.append(f"{status.shots} shots")
    canvas.text(" · ".join(details), rect.left + 70, rect.y + 13, 13, p.MUTED)
