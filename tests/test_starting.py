"""Commands import only what they use, since imports are most of what a short one costs."""

import pytest

from tests.replay.test_stored import STORED
from tests.test_same_everywhere import python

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
