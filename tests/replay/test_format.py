import io
import subprocess
import sys
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from PIL import Image

from ai.cast import Bots
from artillery.replay import format, reader
from artillery.replay.reader import Replay
from artillery.replay.rerun import first_difference, resume
from artillery.rules import events as e
from artillery.rules.weapons import arsenal
from levels.files import BadInput
from terrain.materials import Tree
from tests.replay.recorded import Recorded, rewritten


def test_a_replay_gives_back_every_frame_event_and_crater(recorded, replay):
    frames = [turn.frame(tick) for turn in replay.turns for tick in range(turn.ticks)]
    for read, played in zip(frames, recorded.frames, strict=True):
        assert read.status == played.status and np.array_equal(read.sprites, played.sprites)
    kinds = [type(event) for turn in replay.turns for _, event in turn.events]
    assert kinds == [type(event) for event in recorded.events]
    assert [trace for turn in replay.turns for trace in turn.traces] == recorded.traces
    assert np.array_equal(replay.land_after(4).materials, recorded.materials)
    assert first_difference(replay) is None


@given(share=st.floats(0, 1))
def test_a_file_cut_anywhere_opens_up_to_its_last_whole_turn(replay, tmp_path_factory, share):
    data, path = replay.path.read_bytes(), tmp_path_factory.mktemp("cut") / "cut.replay"
    length = replay.header_end + int(share * (len(data) - replay.header_end))
    path.write_bytes(data[:length])
    assert len(Replay.open(path).turns) == sum(turn.end_offset <= length for turn in replay.turns)


@settings(max_examples=80)
@given(data=st.data(), bit=st.integers(0, 7))
def test_any_flipped_bit_is_reported(replay, tmp_path_factory, data, bit):
    damaged, path = bytearray(replay.path.read_bytes()), tmp_path_factory.mktemp("bit") / "bit.replay"
    damaged[data.draw(st.integers(0, len(damaged) - 1))] ^= 1 << bit
    path.write_bytes(damaged)
    with pytest.raises(BadInput, match=r"bit\.replay: .*(damaged at byte|not a replay|newer game)"):
        Replay.open(path)


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (b"", "not a replay"),
        (b"\x80\x04 a pickle, perhaps", "not a replay"),
        (format.start_of_file(), "cut off before the match began"),
        (format.SIGNATURE + b"\x09\x00", "version 9 replay needs a newer game"),
    ],
)
def test_what_is_not_a_replay_is_refused_in_one_line(cli, tmp_path, contents, message):
    (tmp_path / "x.replay").write_bytes(contents)
    code, printed = cli("explain", tmp_path / "x.replay", "--turn", 1)
    assert code == 2 and "x.replay" in printed and message in printed and printed.count("\n") == 1


@pytest.mark.parametrize(
    "event",
    [
        e.Hurt(99, 5),
        e.Fired(0, 999, 1, 1),
        e.Exploded(float("nan"), 0, 50),
        e.MatchEnded(7),
        e.Stocked(0, [], []),
        e.Reshaped(10**6, 0, 2, b"\0\0"),
        e.Reshaped(0, 0, 2, b"\xff\xff"),
        e.Surveyed(zlib.compress(bytes(10**7)), []),
        e.TurnBegan(1, 1, 0, 0),
    ],
)
def test_an_event_that_cannot_have_happened_is_refused(replay, tmp_path, event):
    path = rewritten(replay, tmp_path / "odd.replay", events=[*replay.turns[0].events, (0, event)])
    with pytest.raises(BadInput, match=r"odd\.replay: turn 1: "):
        Replay.open(path)


@pytest.mark.parametrize("state", [{"sea_goal": -2e9}, {"round_number": -2}])
def test_a_position_that_would_stall_a_turn_is_not_played_on(cli, replay, tmp_path, state):
    start = replace(replay.header.start, state=replay.header.start.state | state)
    path = rewritten(replay, tmp_path / "odd.replay", replace(replay.header, start=start))
    assert cli("replay", path, "--verify") == (2, f"Error: {path}: turn 1: the saved position is damaged\n")


def test_a_tree_taller_than_any_map_is_refused(replay, tmp_path):
    land = replace(replay.briefing.land, trees=[Tree(50, 50, 2**40, 20)])
    header = replace(replay.header, briefing=replace(replay.briefing, land=land))
    with pytest.raises(BadInput, match="terrain is damaged"):
        Replay.open(rewritten(replay, tmp_path / "odd.replay", header))


def test_frames_that_point_at_nothing_are_refused(replay, tmp_path):
    frames = bytearray(zlib.decompress(replay.turns[0].record.frames))
    frames[-30:] = b"\x7f" * 30
    path = rewritten(replay, tmp_path / "odd.replay", frames=zlib.compress(frames))
    with pytest.raises(BadInput, match="turn 1: its frames are damaged"):
        Replay.open(path).turn(1).frame(0)


@pytest.mark.parametrize(("kind", "shrink"), [("BMP", 0), ("PNG", 1)])
def test_the_picture_must_be_a_png_that_fits_the_map(replay, tmp_path, kind, shrink):
    land, art = replay.briefing.land, io.BytesIO()
    Image.new("RGB", (land.width - shrink, land.height)).save(art, kind)
    header = replace(replay.header, briefing=replace(replay.briefing, art=art.getvalue()))
    with pytest.raises(BadInput, match="picture is damaged"):
        Replay.open(rewritten(replay, tmp_path / "odd.replay", header))


def test_files_past_the_limits_are_refused(replay, tmp_path, monkeypatch):
    bomb = rewritten(replay, tmp_path / "bomb.replay", frames=bytes(40_000_000))
    monkeypatch.setattr(format, "MAX_CHUNK_BYTES", 10_000_000)
    with pytest.raises(BadInput, match="more than the limit"):
        Replay.open(bomb)
    monkeypatch.setattr(reader, "MAX_FILE_BYTES", 1024)
    with pytest.raises(BadInput, match="larger than the limit"):
        Replay.open(replay.path)


@pytest.mark.parametrize("player", ["{}/bot.py:Bot", "veteran:{}/orders.toml"])
def test_a_replay_cannot_have_another_file_run_or_read(replay, tmp_path, player):
    (tmp_path / "bot.py").write_text("raise SystemError")
    (tmp_path / "orders.toml").write_text("caution = 2")
    teams = [replace(team, player=player.format(tmp_path)) for team in replay.briefing.teams]
    header = replace(replay.header, briefing=replace(replay.briefing, teams=teams))
    path = rewritten(replay, tmp_path / "odd.replay", header)
    with pytest.raises(BadInput, match="not a built-in player"):
        resume(path, Bots())
    assert Bots().analyst(path).review(1).best.traces


def test_a_damaged_file_is_not_overwritten_by_resuming(replay, tmp_path):
    path, damaged = tmp_path / "bad.replay", replay.path.read_bytes()[:-9] + b"123456789"
    path.write_bytes(damaged)
    with pytest.raises(BadInput, match="turn 4: damaged"):
        resume(path, Bots())
    assert path.read_bytes() == damaged


def test_a_match_resumed_after_a_crash_goes_on_as_it_would_have(replay, tmp_path):
    path = tmp_path / "crashed.replay"
    path.write_bytes(replay.path.read_bytes()[: replay.turn(2).end_offset + 100])
    with resume(path, Bots()) as recorder:
        while not (recorder.match.between_turns and recorder.match.game.order.turn == 4):
            recorder.tick()
    assert [turn.record.hash for turn in Replay.open(path).turns] == [t.record.hash for t in replay.turns]


def test_other_weapon_numbers_fail_verifying_but_not_inspecting(cli, tmp_path, monkeypatch):
    with monkeypatch.context() as then:
        then.setitem(arsenal(), "bazooka", replace(arsenal()["bazooka"], damage=90))
        old = Recorded(tmp_path / "old.replay", players=("human", "human")).finish_turn()
        old.fire("bazooka", aim=-20, facing=-1, power=0.3).finish_turn()
    path = old.replay().path
    code, printed = cli("replay", path, "--verify")
    assert code == 1 and "turn 2 is the first" in printed
    assert f"own side {sum(hurt.damage for hurt in old.seen(e.Hurt))}" in cli("explain", path, "--turn", 2)[1]


def test_inspecting_needs_neither_numba_nor_a_bot(replay):
    script = f"""
import sys
from pathlib import Path
from artillery.cli.explain import explain_command
explain_command(Path({str(replay.path)!r}), 1)
assert not {{"numba", "ai"}} & set(sys.modules)
"""
    assert "Candidates" in subprocess.check_output([sys.executable, "-c", script], text=True)


def test_another_arsenal_can_be_inspected_but_not_played_on(cli, replay, tmp_path):
    header = replace(replay.header, briefing=replace(replay.briefing, weapons=replay.briefing.weapons[::-1]))
    path = rewritten(replay, tmp_path / "other.replay", header)
    assert cli("explain", path, "--turn", 1)[0] == 0
    code, printed = cli("review", path)
    assert code == 2 and "other weapons" in printed
