"""The game replaces only what it wrote itself, and nobody has changed since."""

import io
import shutil
from pathlib import Path

import imageio_ffmpeg
import pytest
from PIL import Image

from ai.cast import Bots
from artillery.replay.reader import Replay
from artillery.replay.rerun import resume
from levels.stamps import read_stamp, stamped
from tests.replay.recorded import Recorded
from tests.replay.test_stored import STORED
from tests.terminal import contents, refusal, run

MAP = "map --size 480x240 --seed 1"
SOAK = "soak --level flat.toml --matches 1 --workers 1"
MATCH = "match --level flat.toml --team idle --team idle --worms 1 --turns 1"
WRITERS = {
    "map": f"{MAP} --out out.png",
    "sheet": f"{MAP} --count 2 --out out.png",
    "export": "export old.replay --turn 1 --out out.png",
    "soak": f"{SOAK} --out out.png",
    "calibrate": "calibrate --matches 1 --workers 1 --fit out.png",
    "match": f"{MATCH} --replay out.png",
    "what-if": "what-if old.replay --turn 1 --player human --out out.png",
}
SLOW_WORK = (
    "levels.sheets.thumbnail",
    "artillery.ui.offscreen.draw_turn",
    "ai.review.fitting.play_sample",
    "ai.arena.runner.run_all",
    "artillery.rules.summary.play_through",
)


def ground():
    picture = Image.new("RGBA", (900, 400))
    picture.paste("green", (0, 300, 900, 400))
    return picture


def encoded(format, **options):
    ground().save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def works(command):
    code, _, err = run(*command.split())
    assert code == 0, err


def refused(command):
    """Its message, once it is sure that nothing was written."""
    before = contents(Path())
    message = refusal(*command.split())
    assert contents(Path()) == before
    return message


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    # Drawing needs a process of its own, which tests/replay/test_export.py gives it.
    monkeypatch.setattr("artillery.ui.offscreen.draw_turn", lambda *_: encoded("PNG"))
    ground().save("flat.png")
    Path("brief.toml").write_text("draw_after_rounds = 1\nsoldiers = 0")
    Path("flat.toml").write_text('scheme = "brief.toml"\n[terrain]\npicture = "flat.png"')
    shutil.copy(STORED[0], "old.replay")


@pytest.mark.parametrize("command", WRITERS.values(), ids=WRITERS)
def test_a_players_file_is_replaced_only_by_force_and_the_games_own_freely(command, monkeypatch):
    Image.new("RGB", (9, 9)).save("out.png")
    mine = Path("out.png").read_bytes()
    with monkeypatch.context() as patch:
        for name in SLOW_WORK:
            patch.setattr(name, lambda *_, **__: pytest.fail("the refusal must come first"))
        message = refused(command)
        assert message.startswith("Error: out.png: ") and "--force" in message
        assert "cannot write" in refused(command.replace("out.png", "flat.png/out.png"))
    works(f"{command} --force")
    assert Path("out.png").read_bytes() != mine
    works(command)


@pytest.mark.parametrize("name", ["out.png", "out.land.png", "out.toml"])
def test_one_changed_file_keeps_the_whole_saved_map(name):
    works(WRITERS["map"])
    Path(name).write_bytes(Path(name).read_bytes().replace(b'"out"', b'"Cove"').replace(b"IDAT", b"IDAT!"))
    assert f"{name}: it has been changed since" in refused(f"{MAP} --seed 2 --out out.png")


def test_line_endings_and_a_byte_order_mark_are_no_change():
    works(WRITERS["map"])
    Path("out.toml").write_text(Path("out.toml").read_text(), "utf-8-sig", newline="\r\n")
    works(WRITERS["map"])


def test_one_kind_of_output_never_replaces_another():
    works(WRITERS["map"])
    assert "land picture, not a contact sheet" in refused(f"{MAP} --count 2 --out out.land.png")
    assert "land picture, not a map's preview" in refused(f"{MAP} --out out.land.png")
    assert "preview, not a picture of a turn" in refused(WRITERS["export"])
    assert "a match, not a branch" in refused(f"what-if {STORED[0]} --turn 1 --player human --out old.replay")


def test_an_edited_land_folder_is_not_cut_off_from_its_level():
    Path("hw").mkdir()
    ground().save("hw/map.png")
    Image.new("RGBA", (900, 400), "red").save("hw/mask.png")
    for _ in range(2):
        works("map --map hw --out out.png")
    ground().save("out.land/mask.png")
    assert "mask.png: it exists" in refused(WRITERS["map"])


@pytest.mark.parametrize(
    "command",
    [
        "map --map hw --out hw/map.png",
        "map --map hw --out hw/mask.png",
        "match --map cove.png --worms 1 --replay cove.png",
        "map --map warmux --out flat.png",
        "map --map flat.png --out link.png",
        "map --map flat.png --out twin.png",
        "map --map cove.png --out cove.png",
        "map --map cove.land.png --out cove.png",
        "map --level cove.toml --out hw/../cove.png",
        f"{SOAK} --out flat.png",
        f"{SOAK} --out flat.toml",
        f"{MATCH} --replay brief.toml",
        "match --level flat.toml --team bot.py:Idle --team idle --replay bot.py",
        "what-if old.replay --turn 1 --player rookie --out old.replay",
        "what-if old.replay --turn 1 --player bot.py:Idle --out bot.py",
    ],
)
def test_not_even_force_replaces_an_input(command):
    for folder in ("hw", "warmux"):
        Path(folder).mkdir()
    ground().save("hw/map.png")
    Path("warmux/config.xml").write_text('<map><surface name="map" file="../flat.png"/></map>')
    Path("link.png").symlink_to("flat.png")
    Path("twin.png").hardlink_to("flat.png")  # as FLAT.PNG is, where letter case is ignored
    Path("bot.py").write_text("from ai.reflex import Idle")
    works(f"{MAP} --out cove.png")
    assert "this command reads it" in refused(f"{command} --force")


def test_a_name_that_differs_only_in_case_leaves_the_input_alone():
    ground().save("a.png")
    before, blind = Path("a.png").read_bytes(), Path("a.PNG").exists()
    assert run("map", "--map", "a.png", "--out", "a.PNG").code == (2 if blind else 0)
    assert Path("a.png").read_bytes() == before and Path("a.PNG").exists()


def test_a_branch_gives_way_until_a_human_has_played_on_in_it():
    Recorded(Path("mine.replay"), players=("human", "idle")).play(3).replay()
    branch = "what-if mine.replay --turn 3 --player human --out branch.replay"
    for _ in range(2):
        works(branch)
    with resume(Path("branch.replay"), Bots()) as recorder:
        recorder.tick()
    assert "branch.replay: a human played this match" in refused(branch)
    works(f"{branch} --force")
    assert len(Replay.open(Path("branch.replay")).turns) == 2


def test_a_branch_that_could_not_be_played_on_is_not_written():
    Path("bot.py").write_text("from ai.reflex import Idle")
    works("match --level flat.toml --team idle --team bot.py:Idle --turns 1 --replay own.replay")
    assert "not a built-in player" in refused("what-if own.replay --turn 1 --player rookie --out b.replay")


def test_a_map_that_was_saved_before_there_were_stamps_plays_and_is_kept():
    shutil.copytree(Path(__file__).parent / "levels/stored", ".", dirs_exist_ok=True)
    works("match --level unstamped.toml --team idle --team idle --worms 1 --seed 1 --turns 1")
    assert "may be your own work" in refused(f"{MAP} --out unstamped.png")


@pytest.mark.parametrize(("format", "options"), [("PNG", {}), ("GIF", {"loop": 0})])
def test_a_stamped_picture_is_the_same_picture(format, options):
    data = stamped(plain := encoded(format, **options), "test")
    Image.open(io.BytesIO(data)).verify()
    before, after = (Image.open(io.BytesIO(each)) for each in (plain, data))
    assert after.tobytes() == before.tobytes() and after.n_frames == 1
    assert (read_stamp(plain), read_stamp(data)) == (None, ("test", True))
    assert read_stamp(data + b"\0") == ("test", False)


def test_a_stamped_video_still_plays():
    writer = imageio_ffmpeg.write_frames("a.mp4", (16, 16), fps=3)
    for frame in (None, *[bytes(16 * 16 * 3)] * 3):
        writer.send(frame)
    writer.close()
    Path("a.mp4").write_bytes(data := stamped(Path("a.mp4").read_bytes(), "test"))
    assert imageio_ffmpeg.count_frames_and_secs("a.mp4")[0] == 3 and read_stamp(data) == ("test", True)
