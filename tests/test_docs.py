"""The manual's tables match the data, its links lead somewhere, and its examples work.

Examples are found on every page, so a new one is covered as soon as it is written.
"""

import json
import random
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
import tomli_w
from PIL import Image

from ai.commanders import load_commander
from artillery.replay.reader import Replay
from artillery.replay.rerun import resume
from artillery.rules.match import Match
from artillery.rules.schemes import load_scheme
from artillery.rules.tables import scheme_table, weapon_table
from artillery.rules.weapons import WeaponRow
from artillery.ui.art import icons
from artillery.ui.sound import effects
from levels.files import BadInput
from levels.level import load_level
from levels.toml_files import read_toml
from tests.terminal import run

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PLACEHOLDERS = {"FILE": "any.replay", "A": "rookie", "B": "reflex", "N": "1", "S": "1"}
BRIEF = ["--worms", "1", "--size", "900x500"]
ONE_CORE = ["--workers", "1"]
CUT_SHORT = {
    "arena": ["--matches", "1", *BRIEF, *ONE_CORE],
    "soak": ["--matches", "1", *ONE_CORE],
    "calibrate": ["--matches", "2", *ONE_CORE],
}
"""Put after an example's own options, which they override."""


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text(page), re.DOTALL)


def every(language):
    return [
        pytest.param(example, id=f"{page.name}-{number}")
        for page in PAGES
        for number, example in enumerate(examples(page, language), 1)
    ]


def commands(page):
    """The arguments of each `./run`, whether in a block or in a sentence, with its optional parts."""
    for line in re.findall(r"\./run\b([^`#&\n]*)", text(page)):
        words = [PLACEHOLDERS.get(word, word) for word in shlex.split(re.sub(r"[][]", "", line))]
        if words[:1] != ["test"]:
            yield words + CUT_SHORT.get("".join(words[:1]), [])


@pytest.fixture(scope="module")
def props(tmp_path_factory):
    """The files that examples take for granted."""
    folder, ground = tmp_path_factory.mktemp("props"), np.zeros((800, 2400, 3), np.uint8)
    ground[700:] = 120
    for name in ("ford.png", "castle.jpg"):
        Image.fromarray(ground).save(folder / name)
    (folder / "ford.toml").write_text(examples("docs/levels.md", "toml")[0], "utf-8")
    (folder / "lobber.py").write_text(examples("docs/writing-a-bot.md", "python")[0], "utf-8")
    set_up = {"map": str(folder / "ford.png"), "shooters": [[300, 690]], "targets": [[700, 690]]}
    (folder / "set-ups.json").write_text(json.dumps([set_up]))
    shutil.copytree(ROOT / "docs/examples", folder / "docs/examples")
    duel = ("--team", "rookie", "--team", "rookie", "--worms", 3, "--size", "1400x700", "--seed", 1)
    assert run("match", *duel, "--turns", 8, "--replay", folder / "any.replay").code == 0
    return folder


@pytest.fixture
def desk(props, tmp_path, monkeypatch):
    """A folder to work in. tests/ui opens the window; here, what it would show is set up instead."""
    monkeypatch.chdir(shutil.copytree(props, tmp_path / "desk"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    random.seed(1)  # for the examples that give no seed
    for name, stand_in in {
        "artillery.ui.app.open_title": lambda cast: None,
        "artillery.ui.app.open_match": Match,
        "artillery.ui.app.open_replay": lambda path, turn, cast: Replay.open(path).turn(turn or 1).frame(0),
        "artillery.ui.app.open_saved": lambda path, cast: resume(path, cast).close(),
        "artillery.ui.bench.measure": lambda cast: {},
        "ai.bench.command._GENERATED_RANGES": 1,
        "ai.bench.timings._MATCHES": 1,
        "ai.bench.timings._LAUNCHES": 1,
        "ai.bench.limits._SPANS": (900,),
        "ai.bench.limits._TURNS": 1,
        "ai.bench.limits._STRETCH": 1,
        "ai.bench.arsenal._MATCHES": 1,
    }.items():
        monkeypatch.setattr(name, stand_in)


def test_the_weapon_and_scheme_tables_are_made_from_the_data():
    assert weapon_table() in text("docs/weapons.md") and scheme_table() in text("docs/weapons.md")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", text(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", [page for page in PAGES if [*commands(page)]], ids=lambda page: page.name)
def test_a_pages_commands_run_in_order(page, desk, props):
    for words in dict.fromkeys(map(tuple, commands(page))):
        shutil.copy(props / "any.replay", "any.replay")
        if words[:1] == ("export",):  # it needs a process in which no window has been opened
            subprocess.run([sys.executable, ROOT / "main.py", *words], check=True)
        else:
            code, _, err = run(*words)
            assert code == 0, f"{shlex.join(words)}: {err}"


def play_level(path):
    """An example may be only a part of a level, so it is laid over a plain one."""
    table = {"terrain": {"picture": "ford.png"}} | tomllib.loads(path.read_text("utf-8"))
    path.write_text(tomli_w.dumps(table), "utf-8")
    load_level(str(path))
    return run("match", "--level", path, "--team", "rookie", "--team", "rookie", "--seed", 1, "--turns", 2)


def play_scheme(path):
    load_scheme(str(path))
    return run("match", "--scheme", path, *BRIEF, "--seed", 1, "--turns", 2)


def play_commander(path):
    load_commander(str(path))
    return run("match", "--team", f"elite:{path}", "--team", "idle", *BRIEF, "--seed", 1, "--turns", 2)


@pytest.mark.parametrize("example", every("toml"))
def test_a_toml_example_is_one_of_the_formats_and_plays(example, desk):
    path, refusals = Path("example.toml"), []
    path.write_text(example, "utf-8")
    with suppress(BadInput):
        read_toml(path, dict[str, WeaponRow])
        return
    for play in (play_scheme, play_commander, play_level):
        try:
            code, _, err = play(path)
        except BadInput as error:
            refusals.append(str(error))
        else:
            assert code == 0, err
            return
    pytest.fail("\n".join(refusals))


@pytest.mark.parametrize("example", every("python"))
def test_a_python_example_runs(example, monkeypatch):
    """It is a line of the table of sounds, an icon, or else a whole module."""
    if example.startswith('"'):
        [sound] = eval(f"{{{example}}}", vars(effects).copy()).values()
        assert np.abs(sound()).max() > 0
    elif example.startswith("@drawing"):
        monkeypatch.setattr(icons, "_DRAWINGS", drawings := {})
        exec(example, vars(icons).copy())
        [draw] = drawings.values()
        assert draw()
    else:
        exec(example, {})
