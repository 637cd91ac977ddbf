import os
import subprocess
import sys
from pathlib import Path

import imageio_ffmpeg
import numpy as np
import pytest
from PIL import Image

import main
from tests.replay.recorded import Recorded


def export(replay, out, *more, first=""):
    """In a process of its own, which has no display and may not load Numba."""
    script = f"import sys; sys.modules['numba'] = None; {first}import main; main.main()"
    words = [sys.executable, "-c", script, "export", replay.path, "--turn", "1", "--out", out, *more]
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    subprocess.run(words, check=True, env=environment, cwd=Path(main.__file__).parent)
    return out


@pytest.fixture(scope="module")
def brief(tmp_path_factory):
    path = tmp_path_factory.mktemp("brief") / "brief.replay"
    return Recorded(path, players=("human", "human")).walk(1, 20).finish_turn().replay()


def test_a_picture_has_the_overlays_only_if_asked(replay, tmp_path):
    plain = np.asarray(Image.open(export(replay, tmp_path / "plain.png")))
    marked = np.asarray(Image.open(export(replay, tmp_path / "marked.PNG", "--overlays")))
    assert plain.shape == marked.shape == (720, 1280, 3)
    assert plain.std() > 20 and marked[200:, 1000:].mean() < plain[200:, 1000:].mean() - 20


def test_a_picture_is_the_same_on_a_scaled_display(brief, tmp_path):
    scaled = (
        "import os; os.environ['ARCADE_HEADLESS'] = '1'; import arcade; arcade.Window.scale = 1.5; "
        "arcade.Window.get_framebuffer_size = lambda it: (it.width * 3 // 2, it.height * 3 // 2); "
    )
    usual = Image.open(export(brief, tmp_path / "usual.png"))
    picture = Image.open(export(brief, tmp_path / "scaled.png", first=scaled))
    assert picture.size == (1280, 720) and np.array_equal(picture, usual)


def test_a_gif_lasts_as_long_as_the_turn(brief, tmp_path):
    with Image.open(export(brief, tmp_path / "turn.gif")) as gif:
        assert gif.n_frames * gif.info["duration"] / 1000 == pytest.approx(brief.turn(1).ticks / 60, abs=0.2)


def test_a_video_lasts_as_long_as_the_turn(brief, tmp_path):
    _, seconds = imageio_ffmpeg.count_frames_and_secs(export(brief, tmp_path / "turn.mp4"))
    assert seconds == pytest.approx(brief.turn(1).ticks / 60, abs=0.2)


@pytest.mark.parametrize(
    ("name", "turn", "message"), [("x.bmp", 1, "must end in"), ("x.png", 9, "no turn 9")]
)
def test_a_bad_request_is_refused_and_writes_nothing(cli, replay, tmp_path, name, turn, message):
    code, printed = cli("export", replay.path, "--turn", turn, "--out", tmp_path / name)
    assert code == 2 and message in printed and not any(tmp_path.iterdir())
