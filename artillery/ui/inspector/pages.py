"""The panel's pages about one decision."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from artillery.replay.wording import standing, term_name, twigs
from artillery.rules.trace import Candidate, Trace
from artillery.ui.art import marks
from artillery.ui.art import palette as p
from artillery.ui.art.lettering import shorten
from artillery.ui.gfx.canvas import RIGHT
from artillery.ui.inspector.overlays import AIM_RAY, SIDE_RAY
from artillery.ui.inspector.sheet import SIZE, Sheet, split

GAIN, LOSS = (140, 230, 130), (255, 140, 130)
TERM_ROW = TWIG_ROW = 16
INDENT = 16
MOST_AMBITIONS, MOST_CANDIDATES = 6, 9
OUTCOMES = {True: (p.GOLD, "yes"), False: (LOSS, "no"), None: ((120, 128, 160), "")}


def draw_why(sheet: Sheet, trace: Trace, pinned: int, pin: Callable[[int], object]) -> int:
    """Returns the index of the candidate on show: the one under the mouse, or else the pinned one."""
    sheet.heading("What it wanted", "0 to 1")
    for ambition in trace.ambitions[:MOST_AMBITIONS]:
        colour = p.ORANGE if ambition.name == trace.intent else p.BLUE if ambition.viable else p.IRON
        sheet.meter(
            ambition.name.capitalize(), ambition.score, f"{ambition.score:.2f}", colour, ambition.why_not
        )
    sheet.heading("What it considered", "point at one to see it")
    shown, canvas = pinned, sheet.canvas
    for index, candidate in enumerate(trace.candidates[:MOST_CANDIDATES]):
        row = sheet.row()
        if sheet.link(row, candidate.summary, partial(pin, index), lit=index == pinned):
            shown = index
        colour = p.ORANGE if index == 0 else p.MUTED if candidate.rejected else p.PAPER
        canvas.text("×" if candidate.rejected else str(index + 1), row.left + 4, row.y, SIZE, colour)
        canvas.text(shorten(candidate.summary, SIZE, row.width - 56), row.left + 19, row.y, SIZE, colour)
        canvas.text(f"{candidate.score:.2f}", row.right - 3, row.y, SIZE, colour, RIGHT)
    for candidate in trace.candidates[shown : shown + 1]:
        _draw_terms(sheet, candidate, trace.candidates[0])
    return shown


def _draw_terms(sheet: Sheet, candidate: Candidate, chosen: Candidate) -> None:
    sheet.canvas.fill(sheet.row(11)._replace(height=1).moved(0, 5), p.SLATE)
    if candidate is not chosen:
        sheet.write(f"{candidate.summary}.", most=2)
    sheet.write(standing(candidate, chosen), LOSS if candidate.rejected else p.GOLD, most=2)
    terms = sorted(candidate.terms.items(), key=lambda term: -abs(term[1]))
    terms = [(name, share) for name, share in terms if round(share, 2)][: 2 * sheet.rows_left(TERM_ROW)]
    for first in range(0, len(terms), 2):
        for cell, (name, share) in zip(split(sheet.row(TERM_ROW), 2, 24), terms[first:], strict=False):
            sheet.canvas.text(term_name(name), cell.left, cell.y, SIZE, p.MUTED)
            sheet.canvas.text(f"{share:+.2f}", cell.right, cell.y, SIZE, GAIN if share > 0 else LOSS, RIGHT)


def draw_mind(sheet: Sheet, trace: Trace) -> None:
    sheet.heading("What it sensed", f"{trace.trials} trials, {len(trace.places)} places")
    sheet.fact("Zone", trace.zone)
    for name, ray in structs.asdict(trace.rays).items():
        words = f"clear for {ray.distance} px" if ray.hit == "nothing" else f"{ray.hit} at {ray.distance} px"
        sheet.fact(f"{name.capitalize()} ray", words, AIM_RAY if name == "aim" else SIDE_RAY)
    sheet.meter("Confidence", trace.confidence, f"{trace.confidence:.2f}", p.BLUE)
    tactics = ", ".join(map(term_name, trace.tactics))
    sheet.fact("Commander", ": ".join(filter(None, [trace.strategy, tactics])) or "none")
    sheet.fact("Alerts", ", ".join(trace.alerts) or "none", LOSS if trace.alerts else p.MUTED)
    sheet.heading("Behaviour tree", "the path taken is lit" if trace.path else "this bot has none")
    tree = twigs(trace)
    height = min(TWIG_ROW, (sheet.rect.bottom - sheet.y) / max(len(tree), 1))
    parents: dict[int, float] = {}
    for twig in tree:
        row, (colour, answer) = sheet.row(height), OUTCOMES[twig.succeeded]
        x, parents[twig.depth] = row.left + 6 + INDENT * twig.depth, row.y
        if twig.depth - 1 in parents:
            elbow = [(x - INDENT, parents[twig.depth - 1] + 4), (x - INDENT, row.y), (x, row.y)]
            sheet.canvas.line(elbow, 1, colour, 1 if twig.succeeded else 0.4)
        sheet.canvas.draw(marks.DOT, x, row.y, 0.45, colour=colour)
        sheet.canvas.text(twig.name, x + 9, row.y, SIZE - 1, colour)
        sheet.canvas.text(answer, row.right, row.y, SIZE - 1, colour, RIGHT)
