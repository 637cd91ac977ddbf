import pytest

from tests.replay.recorded import Recorded
from tests.terminal import run


@pytest.fixture(scope="session")
def recorded(tmp_path_factory):
    """Four turns between two bots."""
    return Recorded(tmp_path_factory.mktemp("recorded") / "match.replay").play(4)


@pytest.fixture(scope="session")
def replay(recorded):
    return recorded.replay()


@pytest.fixture
def cli():
    """Runs the command line, and gives back its exit code and all that it printed."""

    def cli(*words):
        code, out, err = run(*words)
        return code, out + err

    return cli
