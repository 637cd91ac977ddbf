"""Starting a command: what it imports, which is most of what a short one costs, and how it fails to."""

import os
import subprocess
import sys

import pytest

from tests.replay.test_stored import STORED
from tests.test_same_everywhere import ROOT, python

IMPORTED = """
import atexit, sys, main
atexit.register(lambda: print(*sys.modules))
main.main()
"""


@pytest.mark.parametrize(
    ("command", "needless"),
    [
        (["replay", str(STORED[0]), "--verify"], {"scipy.ndimage", "shapely", "ai.bot"}),
        (["match", "--turns", "1", "--seed", "1"], {"scipy.interpolate", "scipy.spatial", "arcade"}),
    ],
)
def test_a_command_leaves_slow_libraries_alone(command, needless):
    imported = set(python("-c", IMPORTED, *command).split())
    assert "numba" in imported and not imported & {*needless, "scipy.linalg"}


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_the_refusal_is_one_plain_line():
    environment = {
        name: value for name, value in os.environ.items() if name not in ("DISPLAY", "ARCADE_HEADLESS")
    }
    done = subprocess.run(
        [sys.executable, "main.py", "play"], cwd=ROOT, env=environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (
        2,
        "Error: cannot open a window: there is no display. Bots can play without one: `./run match`.\n",
    )
