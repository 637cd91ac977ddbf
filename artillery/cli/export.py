"""The `export` command."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Option

from artillery.cli.arguments import Force
from artillery.cli.output import say
from artillery.cli.replays import ReplayFile, TurnNumber
from levels.files import BadInput
from levels.outputs import Guard, Output

KINDS = (".png", ".gif", ".mp4")


def export_command(
    file: ReplayFile,
    turn: TurnNumber,
    out: Annotated[Path, Option(metavar="FILE", help="A .png of the shot, or a .gif or .mp4 of the turn.")],
    overlays: Annotated[bool, Option("--overlays", help="With the bot's reasons.")] = False,
    force: Force = False,
) -> None:
    """Draw one turn of a replay into a file. It needs no display."""
    from artillery.replay.reader import Replay

    kind = out.suffix.lower()
    if kind not in KINDS:
        raise BadInput(f"{out}: the name must end in {', '.join(KINDS[:-1])} or {KINDS[-1]}")
    if kind == ".mp4" and not find_spec("imageio_ffmpeg"):
        raise BadInput(f"{out}: MP4 needs the video extra: uv sync --extra video")
    replay = Replay.open(file)
    number = replay.turn(turn).number
    guard = Guard(force, [file])
    guard.check({out: Output.EXPORT})
    from artillery.ui.offscreen import draw_turn

    guard.write({out: (Output.EXPORT, draw_turn(replay, number, kind, overlays))})
    say(f"Wrote {out}.")
