"""The entry point: joins the game's commands to the bots'."""

import atexit
import gc
import os


def main() -> None:
    # NumPy would start a thread for each core as it loads, and no matrix here is large enough to use them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A third of a short command would go on searching the libraries for garbage, as they load and at exit.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    from ai.bench.command import bench_command
    from ai.cast import Bots
    from ai.commands.arena import arena_command
    from ai.commands.calibrate import calibrate_command
    from ai.commands.soak import soak_command
    from artillery.cli.app import new_app, run

    app = new_app(
        {"arena": arena_command, "soak": soak_command, "bench": bench_command, "calibrate": calibrate_command}
    )
    run(app, Bots())


if __name__ == "__main__":
    main()
