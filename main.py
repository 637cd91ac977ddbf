"""The entry point: joins the game's commands to the bots'."""

import os
import sys


def main() -> None:
    # NumPy would start a thread for each core as it loads, and no matrix here is large enough to use them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from ai.cast import Bots
    from ai.cli import add_commands
    from ai.review.cli import calibrate_command
    from artillery.cli.app import new_app, run

    bots = Bots(trusted=tuple(argument.removeprefix("--team=") for argument in sys.argv[1:]))
    app = new_app()
    add_commands(app)
    app.command("calibrate")(calibrate_command)
    run(app, bots)


if __name__ == "__main__":
    main()
