"""The score, who is waiting to come back, and the present goal."""

import re

from artillery.rules.modes.catalogue import modes
from artillery.rules.modes.contest import DEATHMATCH
from artillery.ui.art import characters
from artillery.ui.art import palette as p
from artillery.ui.art import sites as art
from artillery.ui.art.lettering import shorten, wrap
from artillery.ui.controls.bindings import Bindings
from artillery.ui.controls.keys import Action
from artillery.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from artillery.ui.gfx.rect import Rect
from artillery.ui.hud.parts import board, paragraph
from artillery.ui.scene.state import MatchState

ROW = 22
MOST_WAITING = 5
PROMPT_WIDTH = 560


def draw_score(canvas: Canvas, view: Rect, state: MatchState) -> None:
    contest, mode = state.contest, modes().get(state.contest.mode)
    if mode is None or contest.mode == DEATHMATCH or state.turn is None:
        return
    waiting = [(unit, camp.due) for unit, camp in enumerate(contest.camps) if camp.due and contest.lives != 0]
    waiting = sorted(waiting, key=lambda each: each[1])[:MOST_WAITING]
    rows = 2 if contest.allied else len(contest.scores)
    rect = Rect(view.width - 206, 76, 196, 54 + ROW * (rows + len(waiting)))
    board(canvas, rect)
    left, right, y = rect.left + 16, rect.right - 16, rect.top + 19
    canvas.text(mode.title, left, y, 15, p.GOLD)
    canvas.text(f"Round {state.turn.round} of {contest.last_round}", left, y + 17, 12, p.MUTED)
    y += 17 + ROW
    if contest.allied:
        canvas.text("Posts", left, y, 14, p.PAPER)
        for index, site in enumerate(sorted(contest.sites, key=lambda site: -site.at[0])):
            canvas.draw(art.flag(site.team), right - 6 - 17 * index, y, 0.8)
        canvas.text("Returns left", left, y + ROW, 14, p.PAPER)
        canvas.text(str(contest.lives), right, y + ROW, 16, p.PAPER, RIGHT)
    else:
        for team, score in enumerate(contest.scores):
            name = shorten(state.briefing.teams[team].name, 14, 104)
            canvas.text(name, left, y + ROW * team, 14, p.team_colour(team))
            canvas.text(f"{score}/{contest.target}", right, y + ROW * team, 16, p.PAPER, RIGHT)
    for row, (unit, due) in enumerate(waiting, rows):
        worm = state.briefing.units[unit]
        canvas.draw(characters.head(worm.team), left + 6, y + ROW * row + 2, 0.9, alpha=0.6)
        canvas.text(shorten(worm.name, 12, 62), left + 18, y + ROW * row, 12, p.team_colour(worm.team))
        canvas.text(f"back round {due}", right, y + ROW * row, 12, p.MUTED, RIGHT)


def draw_prompt(canvas: Canvas, state: MatchState, bindings: Bindings) -> None:
    """The present goal or, through the first round, the point of the mode."""
    contest, mode = state.contest, modes().get(state.contest.mode)
    if state.ending or state.turn is None:
        return
    if contest.goal:
        words, count = (
            with_keys(contest.goal.prompt, bindings),
            f"{contest.goals_met + 1}/{len(contest.goals)}",
        )
    elif mode and contest.mode != DEATHMATCH and state.turn.round == 1:
        words, count = mode.about, "Goal"
    else:
        return
    lines = wrap(words, 17, PROMPT_WIDTH - 90)
    height, bars = 22 * len(lines) + 22, 72 if len(contest.scores) <= 3 else 110
    rect = Rect(canvas.view.x - PROMPT_WIDTH / 2, canvas.view.height - bars - height, PROMPT_WIDTH, height)
    board(canvas, rect)
    canvas.text(count, rect.left + 36, rect.y, 18, p.GOLD, CENTRE)
    paragraph(canvas, lines, rect.left + 70, rect.top + 22, 17)


def with_keys(prompt: str, bindings: Bindings) -> str:
    """Only the names of actions are filled in, so a level's text stays text."""
    keys = {action.value: f"[{bindings.label(action)}]" for action in Action}
    return re.sub(r"\{(\w+)\}", lambda found: keys.get(found[1], found[0]), prompt)
