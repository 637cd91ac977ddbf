"""The entry point: joins the game's commands to the bots'."""

import os
import sys


def main() -> None:
    # NumPy would start a thread for each core as it loads, and no matrix here is large enough to use them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from ai.bench.command import bench_command
    from ai.cast import Bots
    from ai.commands.arena import arena_command
    from ai.commands.calibrate import calibrate_command
    from ai.commands.soak import soak_command
    from artillery.cli.app import new_app, run

    bots = Bots(trusted=tuple(argument.removeprefix("--team=") for argument in sys.argv[1:]))
    app = new_app()
    app.command("arena")(arena_command)
    app.command("soak")(soak_command)
    app.command("bench")(bench_command)
    app.command("calibrate")(calibrate_command)
    run(app, bots)


if __name__ == "__main__":
    main()
