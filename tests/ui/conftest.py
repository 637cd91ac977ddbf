"""One real window on a private Xvfb, shared by all these tests. Time passes only when a test says so."""

import os
import subprocess
import sys

import pytest

from ai.cast import Bots
from artillery.ui.app import game_window
from tests.ui import faulty
from tests.ui.driver import Driver


@pytest.fixture(scope="session")
def display():
    if sys.platform != "linux":
        pytest.skip("the window's tests drive it through X11")
    ready, tell = os.pipe()
    command = ["Xvfb", "-displayfd", str(tell), "-screen", "0", "1920x1200x24", "-noreset"]
    with subprocess.Popen(command, pass_fds=[tell], stderr=subprocess.DEVNULL) as server:
        os.close(tell)
        with os.fdopen(ready) as number, pytest.MonkeyPatch.context() as patch:
            patch.setenv("DISPLAY", f":{number.readline().strip()}")
            # Some tests limit the size of the worker's files, and Python would leave bytecode cut short.
            patch.setenv("PYTHONDONTWRITEBYTECODE", "1")
            yield
        server.terminate()


@pytest.fixture(scope="session")
def window(display, tmp_path_factory):
    with game_window(
        Bots(trusted=(faulty.PLAYER,)), tmp_path_factory.mktemp("settings") / "settings.toml"
    ) as window:
        yield window


@pytest.fixture
def game(window, tmp_path, monkeypatch):
    """A driver for the window, with fresh settings and a home folder of its own."""
    home = tmp_path / "René"
    monkeypatch.setenv("XDG_DATA_HOME", str(home))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    window.settings_file.path = home / "config" / "settings.toml"
    driver = Driver(window, home)
    yield driver
    driver.reset()
