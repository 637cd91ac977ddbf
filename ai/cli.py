"""The commands that are about bots."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Exit, Option, Typer

from ai.bench.command import bench_command
from artillery.cli import match_options as given
from artillery.cli.output import AsJson, print_json, say
from artillery.replay.folder import replay_folder
from artillery.rules.options import HUMAN
from levels.files import BadInput
from levels.seeds import parse_seed

if TYPE_CHECKING:
    from ai.arena.report import Report

Matches = Annotated[int, Option(min=1, max=100_000, help="How many to play.")]
Workers = Annotated[int | None, Option(min=1, help="Processes to play in; one for each core if left out.")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster.")]


def add_commands(app: Typer) -> None:
    app.command("arena")(arena_command)
    app.command("soak")(soak_command)
    app.command("bench")(bench_command)


def arena_command(
    context: Context,
    bots: Annotated[list[str], Argument(metavar="BOT BOT...")],
    matches: Matches = 20,
    worms: given.Worms = 4,
    seed: given.Seed = "1",
    style: given.Style = None,
    size: given.Size = None,
    source: given.MapPath = None,
    level: given.LevelName = None,
    scheme: given.SchemeName = None,
    mode: given.Mode = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Play each pairing of bots so many times, with sides alternating."""
    players = [context.obj.check(bot) for bot in bots]
    if len(players) < 2 or HUMAN in players:
        raise BadInput("an arena needs two or more bots, and no humans")
    base = given.match_options(None, worms, seed, style, size, source, level, scheme, mode)
    from ai.arena.report import report
    from ai.arena.tournament import fixtures, hold, labels

    results = report(
        labels(players), hold(fixtures(players, matches, base), context.obj, workers or -1, scheduler)
    )
    if as_json:
        print_json(results)
    else:
        _tell(results)


def soak_command(
    matches: Matches = 20,
    seed: given.Seed = "1",
    level: given.LevelName = None,
    out: Annotated[Path, Option(metavar="FILE.png", help="Where --level draws what it finds.")] = Path(
        "soak.png"
    ),
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Play all sorts of matches, checking every tick. Each fault is kept as a replay."""
    first = parse_seed(seed or "1")
    from ai.arena.level_check import check_level
    from ai.arena.runner import run_all
    from ai.arena.soak import level_options, random_options, soak

    options = [level_options(level, n) if level else random_options(n) for n in range(first, first + matches)]
    work = partial(soak, replay_folder() / "faults")
    results = list(run_all(work, options, workers=workers or -1, scheduler=scheduler))
    faults = [result.fault for result in results if result.fault]
    findings = (
        check_level(options[0], [at for result in results for at in result.stuck], out) if level else {}
    )
    if as_json:
        print_json({"matches": matches, "faults": faults} | findings)
    else:
        for fault in faults:
            say(f"Seed {fault.seed}, turn {fault.turn}: {fault.what}. {fault.replay or ''}")
        say(f"{matches} matches, {len(faults)} with a fault.")
        if level:
            counts = (f"{len(places)} {kind.replace('_', ' ')}" for kind, places in findings.items())
            say(f"Drawn in {out}: {', '.join(counts)}.")
    if faults:
        raise Exit(1)


def _tell(results: "Report") -> None:
    for each in results.pairings:
        low, high = each.interval
        interval = f"{low:.0%} to {high:.0%}"
        say(f"{each.bot} against {each.against}: {each.win_rate:.0%} of {each.matches} ({interval})")
    say(f"Draws: {results.draws}. Wins by the side that moved first: {results.first_seat_wins}.\n")
    width = max(map(len, results.wins))
    say(f"{'':<{width}}  wins rating hits damage   own crates travel distance height sheltered think ms")
    for bot, style in results.styles.items():
        say(
            f"{bot:<{width}} {results.wins[bot]:>5} {results.ratings[bot]:>6} {style.hit_rate:>4.0%}"
            f" {style.damage:>6.1f} {style.own_damage_share:>5.1%} {style.crates:>6.2f} {style.travel:>6.0f}"
            f" {style.distance:>8.0f} {style.height:>6.0f} {style.sheltered:>9.0%}"
            f" {style.think_ms:>4.0f}/{style.think_ms_95:.0f}"
        )
    for bot, style in results.styles.items():
        for shares in (style.intents, style.weapons):
            say(f"{bot}: " + ", ".join(f"{name} {share:.0%}" for name, share in shares.items()))
