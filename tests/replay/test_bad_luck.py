"""Crashes, full disks and two copies at once: what was saved stays saved."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import main
from ai.cast import Bots
from artillery.replay.folder import new_replay_path
from artillery.replay.reader import Replay
from artillery.replay.rerun import first_difference, resume
from artillery.rules.game import Game
from levels.files import BadInput
from tests.replay.recorded import Recorded
from tests.terminal import refusal, run

resource = pytest.importorskip("resource", reason="signals, locks and size limits are those of POSIX")

MATCH = ("match", "--team", "rookie", "--team", "reflex", "--size", "1200x700", "--seed", "3", "--turns", "4")
KILLED_IN_TURN_3 = """
import signal, main
from artillery.rules.game import Game
tick = Game.tick
Game.tick = lambda game, sent: signal.raise_signal(9) if game.order.turn == 3 else tick(game, sent)
main.main()
"""


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    path = tmp_path_factory.mktemp("whole") / "whole.replay"
    assert run(*MATCH, "--replay", path).code == 0
    return Replay.open(path)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.replay"


@contextmanager
def room_for(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def python(*words, **streams):
    """With -E, so that output is buffered whatever the environment asks."""
    return subprocess.run(
        [sys.executable, "-E", *words], cwd=Path(main.__file__).parent, text=True, **streams
    )


def goes_on_from_turn_2(path, whole):
    assert len(Replay.open(path).turns) == 2
    with resume(path, Bots()) as recorder:
        while recorder.saved_turns < 4:
            recorder.tick()
    return [turn.record.hash for turn in Replay.open(path).turns] == [t.record.hash for t in whole.turns]


def test_a_killed_match_keeps_its_whole_turns(whole, path):
    assert python("-c", KILLED_IN_TURN_3, *MATCH, "--replay", path).returncode == -signal.SIGKILL
    assert goes_on_from_turn_2(path, whole)


def test_ctrl_c_in_the_last_tick_of_a_turn_says_what_is_kept(whole, path, monkeypatch):
    def interrupted(game, commands, tick=Game.tick):
        happened = tick(game, commands)
        if game.order.turn == 3 and game.phase.name == "BETWEEN_TURNS":
            raise KeyboardInterrupt
        return happened

    with monkeypatch.context() as patch:
        patch.setattr(Game, "tick", interrupted)
        code, _, err = run(*MATCH, "--replay", path)
    assert code == 130 and f"{path} holds 2 turns" in err
    assert goes_on_from_turn_2(path, whole)


def test_a_disk_that_fills_up_keeps_the_turns_before(whole, path):
    with room_for(whole.turn(2).end_offset + 100):
        message = refusal(*MATCH, "--replay", path)
    assert f"{path}: cannot write: File too large. Recording stopped after turn 2" in message
    assert goes_on_from_turn_2(path, whole)


def test_a_full_disk_leaves_the_old_replay_and_no_litter(whole, path):
    path.write_bytes(old := whole.path.read_bytes())
    with room_for(100):
        assert "cannot write" in refusal(*MATCH, "--replay", path)
    assert path.read_bytes() == old and [*path.parent.iterdir()] == [path]


def test_a_match_can_go_on_after_its_recording_has_failed(path):
    game = Recorded(path)
    path.unlink()
    with pytest.raises(BadInput, match="Recording stopped after turn 0"):
        game.play(1)
    game.play(2).recorder.close()
    assert not path.exists()


def test_a_file_where_the_folder_should_be_is_left_alone(path):
    path.write_text("mine")
    assert "cannot write" in refusal(*MATCH, "--replay", path / "inside.replay")
    assert path.read_text() == "mine"


def test_only_a_sound_replay_of_bots_is_recorded_over(whole, path):
    Recorded(path, players=("human", "idle")).finish_turn().replay()
    for precious in (path.read_bytes(), whole.path.read_bytes()[:-9] + b"123456789", b"[terrain]"):
        path.write_bytes(precious)
        assert "replace it with --force" in refusal(*MATCH, "--replay", path)
        assert path.read_bytes() == precious
    for spare in (b"", whole.path.read_bytes()):
        path.write_bytes(spare)
        assert run(*MATCH[:-1], 1, "--replay", path).code == 0 and len(Replay.open(path).turns) == 1


def test_a_second_copy_can_neither_record_over_a_match_in_play_nor_resume_it(path):
    first = Recorded(path).play(1)
    assert "another copy of the game is recording" in refusal(*MATCH, "--replay", path)
    with pytest.raises(BadInput, match="another copy"):
        resume(path, Bots())
    assert first_difference(first.play(1).replay()) is None
    with resume(path, Bots()), pytest.raises(BadInput, match="another copy"):
        resume(path, Bots())


def test_a_file_that_was_swapped_in_mid_match_is_not_written_to(whole, path):
    game = Recorded(path)
    path.write_bytes(other := whole.path.read_bytes())
    with pytest.raises(BadInput, match="another program has changed it"):
        game.play(1)
    assert path.read_bytes() == other


def test_matches_begun_in_the_same_second_get_their_own_files():
    assert len({new_replay_path() for _ in range(20)}) == 20


def test_a_crash_after_resuming_keeps_the_turn_that_was_broken_off(path):
    game = Recorded(path, players=("human", "human"))
    for _ in range(30):
        game.match.tick()
    game.replay()
    with resume(path, Bots()) as recorder:
        recorder.tick()
        assert [turn.ticks for turn in Replay.open(path).turns] == [30]
    assert [turn.ticks for turn in Replay.open(path).turns] == [31]


def test_a_closed_pipe_ends_a_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    assert python("main.py", "list", stdout=writing, stderr=subprocess.PIPE).stderr == ""
    os.close(writing)


def test_output_that_does_not_fit_is_one_line_of_error(path):
    with path.open("w") as out, room_for(10):
        ended = python("main.py", "list", stdout=out, stderr=subprocess.PIPE)
    assert (ended.returncode, ended.stderr) == (2, "Error: File too large\n")
