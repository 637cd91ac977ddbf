import sys

import pytest

import main
from tests.replay.recorded import Recorded


@pytest.fixture(scope="session")
def recorded(tmp_path_factory):
    """Four turns between two bots."""
    return Recorded(tmp_path_factory.mktemp("recorded") / "match.replay").play(4)


@pytest.fixture(scope="session")
def replay(recorded):
    return recorded.replay()


@pytest.fixture
def cli(monkeypatch, capsys):
    """Runs the command line, and gives back its exit code and all that it printed."""

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["artillery-game", *map(str, words)])
        with pytest.raises(SystemExit) as exit:
            main.main()
        printed = capsys.readouterr()
        return exit.value.code, printed.out + printed.err

    return run
