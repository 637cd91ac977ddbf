"""The `soak` command."""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from ai.commands.batches import INTERRUPTED, Matches, Scheduler, Workers, until_interrupted
from artillery.cli import match_options as given
from artillery.cli.arguments import Force
from artillery.cli.output import AsJson, print_json, say
from artillery.replay.folder import replay_folder
from artillery.rules.trace import Point
from levels.files import noting_inputs
from levels.outputs import Guard, Output
from levels.seeds import parse_seed


def soak_command(
    matches: Matches = 20,
    seed: given.Seed = "1",
    level: given.LevelName = None,
    out: Annotated[Path, Option(metavar="FILE.png", help="Where --level draws what it finds.")] = Path(
        "soak.png"
    ),
    force: Force = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Play all sorts of matches, checking every tick. Each fault is kept as a replay."""
    first = parse_seed(seed or "1")
    from ai.arena.level_check import check_level, stage_idle
    from ai.arena.runner import run_all
    from ai.arena.soak import level_options, random_options, soak

    options = [level_options(level, n) if level else random_options(n) for n in range(first, first + matches)]
    with noting_inputs() as inputs:
        staged = stage_idle(options[0]) if level else None
    guard = Guard(force, inputs)
    if staged:
        guard.check({out: Output.FINDINGS})
    work = partial(soak, replay_folder() / "faults")
    results = until_interrupted(run_all(work, options, workers=workers or -1, scheduler=scheduler), matches)
    faults = [result.fault for result in results if result.fault]
    findings: dict[str, list[Point]] = {}
    if staged:
        findings, drawing = check_level(staged, [at for result in results for at in result.stuck])
        guard.write({out: (Output.FINDINGS, drawing)})
    if as_json:
        print_json({"matches": len(results), "faults": faults} | findings)
    else:
        for fault in faults:
            say(f"Seed {fault.seed}, turn {fault.turn}: {fault.what}. {fault.replay or ''}")
        say(f"{len(results)} matches, {len(faults)} with a fault.")
        if level:
            counts = (f"{len(places)} {kind.replace('_', ' ')}" for kind, places in findings.items())
            say(f"Drawn in {out}: {', '.join(counts)}.")
    if faults or len(results) < matches:
        raise Exit(1 if faults else INTERRUPTED)
