"""Bots that throw, and batches of matches that are cut short."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ai.cast import Bots
from artillery.rules.match import Match
from artillery.rules.options import MatchOptions
from artillery.rules.summary import play_through
from levels.files import BadInput
from levels.level import TerrainSpec

MAIN = Path(__file__).parents[2] / "main.py"


def match_with(tmp_path, body):
    (tmp_path / "bot.py").write_text(f"from ai.reflex import Idle\nclass Mine(Idle):\n    {body}\n")
    player = f"{tmp_path / 'bot.py'}:Mine"
    options = MatchOptions(teams=[player, "idle"], worms=1, terrain=TerrainSpec(size=(800, 500)))
    return Match(options, Bots(trusted=(player,)))


@pytest.mark.parametrize("method", ["play(self, unit)", "witness(self, events)", "memory(self)"])
def test_a_bot_that_throws_anywhere_passes_a_turn(tmp_path, caplog, method):
    match = match_with(tmp_path, f"def {method}: 1 / 0")
    match.memories()
    turns = play_through(match, 2).turns
    assert turns[0].sentence == "Its bot failed: ZeroDivisionError: division by zero"
    assert turns[1].sentence.startswith("Pass")
    assert "1 / 0" in caplog.text
    caplog.clear()


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("def __init__(self, view, seed): 1 / 0", "bot.py: line 3: ZeroDivisionError"),
        ("import nowhere", "bot.py: line 3: ModuleNotFoundError"),
        ("def play(", r"SyntaxError: .*line 3"),
    ],
)
def test_a_bot_that_cannot_start_is_refused_with_its_line(tmp_path, body, message):
    with pytest.raises(BadInput, match=message):
        match_with(tmp_path, body)


SABOTEUR = """
import os, signal
from pathlib import Path
from ai.reflex import Idle
from artillery.rules.commands import Command, Verb

class Quitter(Idle):
    def play(self, unit):
        with open("tally", "a") as tally:
            tally.write("x")
        if Path("tally").stat().st_size == 40:
            {}
        yield [Command(unit, Verb.SURRENDER)]
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize(
    ("sabotage", "cause"),
    [
        ("os.killpg(0, signal.SIGINT)", "Interrupted"),
        ("os.kill(os.getpid(), signal.SIGKILL)", "A worker process was killed"),
    ],
)
def test_an_arena_that_is_cut_short_reports_what_it_has_played(tmp_path, sabotage, cause):
    (tmp_path / "bot.py").write_text(SABOTEUR.format(sabotage))
    arena = "arena bot.py:Quitter idle --matches 500 --workers 2 --size 800x500 --worms 1 --json"
    done = subprocess.run(
        [sys.executable, MAIN, *arena.split()],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    played = json.loads(done.stdout)["wins"]["idle"]
    assert done.returncode == 130 and played < 500
    assert done.stderr == f"{cause} after {played} of 500 matches. The results cover those.\n"
