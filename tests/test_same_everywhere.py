"""The same commands give the same hashes, however the kernels are run."""

import ast
import math
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from ai.arena.soak import MASHER, SoakCast
from ai.geometry import directions
from ai.trials.aiming import heading
from artillery.replay.recorder import Recorder
from artillery.rules import events
from artillery.rules.match import Match
from artillery.rules.options import MatchOptions
from artillery.rules.summary import play_through
from levels.level import TerrainSpec

ROOT = Path(__file__).parent.parent
DUEL = "match --team veteran --team rookie --size 1000x600 --worms 2 --seed 2 --turns 4"
OLDER_PROCESSOR = {
    "NPY_ENABLE_CPU_FEATURES": " ".join(np.show_config("dicts")["SIMD Extensions"]["baseline"]),
    "OPENBLAS_CORETYPE": "Nehalem",
    "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX2,-FMA,-AVX512F",
}
EVERY_BIT = """
import zlib
from ai.cast import Bots
from ai.planning.plan import Plan
from artillery.rules.match import Match
from artillery.rules.options import MatchOptions
from artillery.rules.summary import play_through
from levels.level import TerrainSpec

candidate = Plan.as_candidate
Plan.as_candidate = lambda plan: print(plan.terms) or candidate(plan)
for seed, style, teams in [
    (1, "island", ["veteran", "reflex"]),
    (18, "island", ["elite:control", "rookie"]),
    (3, "cavern", ["perfect", "elite:turtle"]),
]:
    match = Match(MatchOptions(teams=teams, seed=seed, terrain=TerrainSpec(style=style, seed=seed)), Bots())
    print(zlib.crc32(match.game.land.materials), play_through(match, 6).hash)
"""
UNPORTABLE = {
    *[
        "sin",
        "cos",
        "tan",
        "tanh",
        "arctan",
        "arctan2",
        "atan",
        "atan2",
        "asin",
        "acos",
        "arcsin",
        "arccos",
        "exp",
        "expm1",
        "log",
        "log2",
        "log1p",
    ],
    *[
        "pow",
        "power",
        "cbrt",
        "hypot",
        "dist",
        "linalg",
        "dot",
        "einsum",
        "argpartition",
        "normal",
        "standard_normal",
        "gauss",
    ],
    *["fmean", "softmax", "KDTree"],
}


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


def test_maps_and_bots_are_the_same_to_the_last_bit_on_an_older_processor():
    assert python("-c", EVERY_BIT, **OLDER_PROCESSOR) == python("-c", EVERY_BIT)


def unportable(source):
    """The lines that use maths, or break ties, in a way that differs between machines or Pythons."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Attribute(attr="argsort"), keywords=keywords):
                if "kind='stable'" not in map(ast.unparse, keywords):
                    yield node.lineno
            case ast.Attribute(ast.Name("np" | "math" | "random") | ast.Attribute(attr="random"), name):
                if name in UNPORTABLE:
                    yield node.lineno
            case ast.ImportFrom(module, names) if module.partition(".")[0] in ("math", "statistics", "scipy"):
                if UNPORTABLE & {each.name for each in names}:
                    yield node.lineno
            case ast.BinOp(op=ast.MatMult()) | ast.Constant(complex()):
                yield node.lineno
            case ast.BinOp(ast.Constant(int()), ast.Pow()) | ast.BinOp(_, ast.Pow(), ast.Constant(2)):
                pass
            case ast.BinOp(op=ast.Pow()):
                yield node.lineno


@pytest.mark.parametrize(
    "line",
    [
        "np.argsort(a)",
        "a.argsort()",
        "np.exp(a)",
        "survey.random.normal()",
        "from math import dist",
        "a @ b",
        "a**0.3",
    ],
)
def test_the_search_for_unportable_maths_finds_it(line):
    assert [*unportable(line)] == [1]


def test_no_rule_or_bot_uses_unportable_maths():
    files = [*ROOT.glob("ai/**/*.py"), *ROOT.glob("artillery/rules/**/*.py"), *ROOT.glob("terrain/*.py")]
    deciding = [file for file in files if file.parent.name not in ("arena", "bench", "commands", "review")]
    found = {file.name for file in deciding if any(unportable(file.read_text("utf-8")))}
    assert found == {"angles.py", "enlisting.py"}, "only these two may, as they round what they get"


@given(st.floats(-3000, 3000), st.floats(-3000, 3000))
def test_a_heading_is_the_nearest_tenth_of_a_degree(dx, dy):
    assume(max(abs(dx), abs(dy)) > 1e-6)
    facing, aim = heading(dx, dy)
    assert facing == (-1 if dx < 0 else 1)
    assert abs(aim - math.degrees(math.atan2(-dy, abs(dx))) * 10) < 0.501


def test_directions_go_round_the_whole_circle_with_y_downwards():
    degrees = np.arange(-400, 400, 7.3)
    expected = np.column_stack([np.cos(np.radians(degrees)), -np.sin(np.radians(degrees))])
    assert directions(degrees) == pytest.approx(expected, abs=1e-8)
