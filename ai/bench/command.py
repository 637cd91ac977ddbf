"""The `bench` command."""

from pathlib import Path
from typing import Annotated

from typer import Context, Option

from artillery.cli import match_options as given
from artillery.cli.output import AsJson, print_json, say, warn
from levels.files import BadInput, choose
from levels.seeds import parse_seed

PARTS = ("trials", "matches", "maps", "commands", "limits", "range", "arsenal", "window")
_GENERATED_RANGES = 14


def bench_command(
    context: Context,
    only: Annotated[list[str] | None, Option(metavar="PART", help=f"Of: {', '.join(PARTS)}.")] = None,
    set_ups: Annotated[Path | None, Option("--range", metavar="FILE", help="Range set-ups, as JSON.")] = None,
    maps: Annotated[Path, Option(metavar="FOLDER", help="Where the set-ups' maps are.")] = Path(),
    seed: given.Seed = "1",
    as_json: AsJson = False,
) -> None:
    """Measure the game's speed and its best bot's strength."""
    parts = [choose(part, PARTS, "part") for part in only or (["range"] if set_ups else PARTS)]
    first = parse_seed(seed or "1")
    from ai.bench import arsenal, limits, shooting_range, timings

    timings.warm_up()
    figures: dict[str, float] = {}
    for part in parts:
        if part == "range" and set_ups:
            measured = shooting_range.on_given_set_ups(set_ups, maps, first)
        elif part == "range":
            measured = shooting_range.on_generated_maps(_GENERATED_RANGES, first)
        elif part == "arsenal":
            measured = arsenal.arsenal(first)
        elif part == "limits":
            measured = limits.limits(first)
        elif part == "window":
            measured = _window(context)
        else:
            measured = getattr(timings, part)(first)
        figures |= {name: round(value, 3) for name, value in measured.items()}
        if not as_json:
            say(*(f"{name.replace('_', ' '):<34}{figures[name]:>12,}" for name in measured))
    if as_json:
        print_json(figures)


def _window(context: Context) -> dict[str, float]:
    from artillery.ui.bench import measure

    try:
        return measure(context.obj)
    except BadInput as error:
        warn(f"The window was not measured. {error}")
        return {}
