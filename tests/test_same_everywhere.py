"""The same commands give the same hashes, however the kernels are run."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ai.arena.soak import MASHER, SoakCast
from artillery.replay.recorder import Recorder
from artillery.rules import events
from artillery.rules.match import Match
from artillery.rules.options import MatchOptions
from artillery.rules.summary import play_through
from levels.level import TerrainSpec

ROOT = Path(__file__).parent.parent
DUEL = "match --team veteran --team rookie --size 1000x600 --worms 2 --seed 2 --turns 4"


def python(*arguments, folder=ROOT, **environment):
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    path, terrain = tmp_path_factory.mktemp("same") / "short.replay", TerrainSpec(size=(1000, 600))
    match = Match(MatchOptions(teams=["perfect", MASHER], worms=3, terrain=terrain, scheme="pro"), SoakCast())
    happened = []
    with Recorder(path, match) as recorder:
        play_through(match, 3, lambda: happened.extend(new := recorder.tick()[1]) or new)
    assert any(isinstance(event, events.Hurt) for event in happened)
    return str(path)


@pytest.mark.parametrize("how", [{"NUMBA_DISABLE_JIT": "1"}, {"NUMBA_CPU_NAME": "generic"}])
def test_a_replay_verifies_interpreted_and_on_a_generic_processor(recorded, how):
    assert "verified" in python("main.py", "replay", recorded, "--verify", **how)


def test_bots_play_the_same_under_any_hash_seed():
    assert len({python("main.py", *DUEL.split(), PYTHONHASHSEED=seed) for seed in ("1", "2")}) == 1


@pytest.mark.parametrize(
    ("importing", "call"),
    [
        ("from terrain.callee import answer", "answer"),
        ("from terrain import (\n    grid,\n    callee,\n)", "callee.answer"),
        ("import terrain.callee as there", "there.answer"),
    ],
)
def test_an_edit_to_a_callee_in_another_file_is_never_run_from_the_cache(tmp_path, importing, call):
    shutil.copytree(ROOT / "terrain", tmp_path / "terrain")
    (tmp_path / "terrain" / "caller.py").write_text(
        f"{importing}\nfrom terrain.jit import kernel\n@kernel\ndef ask(): return {call}()"
    )
    for answer in (1, 22):
        (tmp_path / "terrain" / "callee.py").write_text(
            f"from terrain.jit import inner\n@inner\ndef answer(): return {answer}"
        )
        asked = python(
            "-c",
            "from terrain.caller import ask; print(ask())",
            folder=tmp_path,
            XDG_CACHE_HOME=str(tmp_path),
        )
        assert int(asked) == answer
