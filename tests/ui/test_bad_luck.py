"""Crashes, full disks and second copies. What was saved stays saved, and the player is told."""

import os
import resource
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from artillery.replay.folder import replay_folder
from artillery.replay.reader import Replay
from artillery.replay.rerun import first_difference
from artillery.rules.commands import Verb
from tests.ui import faulty
from tests.ui.driver import PATIENCE

HANGING = """
import sys, time
from ai.cast import Bots
from artillery.rules.options import MatchOptions
from artillery.ui.live.link import Link
from artillery.ui.live.messages import Start

link = Link(Bots(trusted=(sys.argv[1],)))
link.send(Start(MatchOptions(teams=[sys.argv[1], "idle"]), None))
time.sleep(600)
"""


def skip_a_round(game):
    number = game.field.state.turn.number
    game.field.pilot.order(Verb.SKIP)
    game.until(lambda: game.field.state.turn.number == number + 2)


def kill_worker(game):
    game.window.link.process.kill()
    game.window.link.process.join()
    game.frame()


@contextmanager
def room_for(game, size):
    """The worker can make no file any longer than this."""
    worker = game.window.link.process.pid
    usual = resource.prlimit(worker, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
    try:
        yield
    finally:
        resource.prlimit(worker, resource.RLIMIT_FSIZE, usual)


@contextmanager
def process(*words):
    """Its children hold its standard output too, so that only comes to an end once they have all gone."""
    with subprocess.Popen([sys.executable, *map(str, words)], stdout=subprocess.PIPE, text=True) as other:
        try:
            yield other
        finally:
            other.kill()


def test_a_bot_that_throws_is_announced_in_the_match_and_in_its_replay(game):
    game.start_on_range(faulty.PLAYER, "human")
    news = {
        f"{game.field.state.briefing.units[0].name}'s bot failed, so its turn is passed",
        "KeyError: 'elbow'",
    }
    game.finish_turn()
    assert news <= game.words()

    game.watch(game.replay())
    game.run(0.5)
    assert news <= game.words() and any("Its bot failed" in line for line in game.words())


def test_a_match_outlives_its_worker_but_not_twice_on_one_turn(game):
    game.start_on_range()
    skip_a_round(game)
    path, start = game.field.replay, game.worm.x
    game.hold("Right", 0.5)
    kill_worker(game)
    assert "goes on from where it was last saved" in game.window.notice.text
    game.until(lambda: game.screen == "Play")
    game.frame()
    assert "Your turn. Ready?" in game.words()
    assert (game.field.state.turn.number, game.worm.x) == (3, start)

    kill_worker(game)
    assert game.screen == "Title" and "Saved matches" in game.window.notice.text
    assert len(Replay.open(path).turns) == 2


def test_a_match_goes_on_when_the_disk_fills_and_can_be_resumed_once_there_is_room(game):
    game.start_on_range()
    skip_a_round(game)
    path = game.field.replay
    with room_for(game, path.stat().st_size + 100):
        skip_a_round(game)
        assert "not being saved" in game.window.notice.text and "File too large" in game.window.notice.text
    assert len(Replay.open(path).turns) == 2

    game.window.resume(path)
    game.until(lambda: game.screen == "Play")
    game.frame()
    game.tap("Space")
    skip_a_round(game)
    replay = Replay.open(path)
    assert len(replay.turns) == 4 and first_difference(replay) is None


def test_save_and_leave_says_so_if_it_could_not_save(game):
    game.start_on_range()
    with room_for(game, game.field.replay.stat().st_size):
        game.tap("Escape")
        game.choose("Save and leave")
        game.until(lambda: "was not saved" in game.window.notice.text, seconds=0)
    assert game.screen == "Title" and "File too large" in game.window.notice.text


def test_with_nowhere_to_save_a_match_is_played_to_its_result(game):
    game.home.mkdir()
    (game.home / "1.replay").mkdir()
    game.start_on_range(enemy_at=326, enemy_health=5)
    assert "not being saved" in game.window.notice.text and "1.replay" in game.window.notice.text
    game.select("punch")
    game.tap("Space")
    game.until(lambda: game.screen == "Results")
    assert "5 damage in one turn" in game.words()
    game.choose("Watch the replay")
    assert game.screen == "Results" and "1.replay" in game.window.notice.text


@pytest.mark.parametrize("route", [("Map options", "Save"), ("Edit scheme", "Save and use")])
def test_a_map_or_scheme_that_cannot_be_saved_stays_on_the_screen(game, route):
    game.home.write_text("a file, where the data folder should be")
    game.open_menus()
    for label in ("Saved matches", "Back", "Set up a match", route[0]):
        game.choose(label)
    editor = game.top
    game.choose(route[1])
    assert game.top is editor and "cannot write" in game.window.notice.text


def test_settings_that_cannot_be_saved_still_apply_and_are_saved_once_they_can_be(game):
    folder = game.window.settings_file.path.parent
    folder.parent.mkdir(exist_ok=True)
    folder.write_text("a file, where the settings folder should be")
    game.open_menus()
    game.choose("Settings")
    game.choose("Aim guide")
    assert game.window.settings.aim_guide and "cannot be saved" in game.window.notice.text
    folder.unlink()
    game.choose("Light effects")
    assert "aim_guide = true" in game.window.settings_file.path.read_text()


def test_a_match_in_another_copy_cannot_be_resumed_until_that_is_killed_and_then_loses_nothing(game):
    def turns():
        return [turn for path in replay_folder().glob("*.replay") for turn in Replay.open(path).turns]

    with process("-m", "main", "play", "--team", "idle", "--team", "human", "--size", "960x480") as other:
        deadline = time.monotonic() + PATIENCE
        while not turns():
            assert other.poll() is None and time.monotonic() < deadline
            time.sleep(0.1)
        path, saved = turns()[0].path, len(turns())
        game.window.resume(path)
        game.until(lambda: game.screen != "Loading")
        assert game.screen == "Title" and "another copy" in game.window.notice.text
        other.kill()
        other.communicate(timeout=PATIENCE)

    game.window.resume(path)
    game.until(lambda: game.screen != "Loading")
    assert game.screen == "Play" and game.field.state.turn.number == len(turns()) >= saved


def test_a_worker_that_is_stuck_does_not_outlive_a_window_that_is_killed(tmp_path):
    bot = tmp_path / "stuck.py"
    bot.write_text("import os\nprint(os.getpid(), flush=True)\nwhile True: pass")
    with process("-c", HANGING, f"{bot}:Bot") as window:
        worker = int(window.stdout.readline())
        window.kill()
        try:
            window.communicate(timeout=30)
        except subprocess.TimeoutExpired:
            os.kill(worker, 9)
            pytest.fail("the worker was left behind")
