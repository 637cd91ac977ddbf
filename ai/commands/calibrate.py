"""The command that fits and checks the win chances."""

from pathlib import Path
from typing import Annotated

import msgspec
import tomli_w
from typer import Context, Option

from ai.commands.batches import Matches, Workers
from artillery.cli import match_options as given
from artillery.cli.arguments import Force
from artillery.cli.output import AsJson, print_json, say
from levels.files import BadInput
from levels.outputs import Guard, Output
from levels.seeds import parse_seed


def calibrate_command(
    context: Context,
    matches: Matches = 100,
    seed: given.Seed = "1",
    fit: Annotated[
        Path | None,
        Option(metavar="FILE", help="First fit new weights on as many other matches, and save them."),
    ] = None,
    force: Force = False,
    workers: Workers = None,
    as_json: AsJson = False,
) -> None:
    """Check the review's win chances against how bot matches really end."""
    from ai.review import fitting
    from ai.review.chances import shipped_weights

    def sample(first: int) -> list[fitting.Played]:
        played = fitting.play_sample(context.obj, range(first, first + matches), workers or -1)
        if not played:
            raise BadInput("every match was a draw; play more")
        return played

    first, weights = parse_seed(seed or "1"), shipped_weights()
    if fit:
        guard = Guard(force)
        guard.check({fit: Output.WEIGHTS})
        weights = fitting.fit(sample(first + matches))
        made_by = f"# Written by `calibrate --fit` with --matches {matches} --seed {first}.\n"
        guard.write({fit: (Output.WEIGHTS, (made_by + tomli_w.dumps(msgspec.to_builtins(weights))).encode())})
    result = fitting.check(weights, sample(first))
    if as_json:
        print_json({"weights": weights} | msgspec.structs.asdict(result))
        return
    say("chance       forecasts  said   won")
    for band in result.bands:
        say(f"{band.low:>3.0%} to {band.high:<4.0%} {band.forecasts:>10} {band.said:>5.0%} {band.won:>5.0%}")
    say(f"{result.matches} matches with a winner. Mean gap {result.error:.1%}.")
    say(f"Brier score {result.brier}, against {result.brier_of_even_odds} for even odds.")
