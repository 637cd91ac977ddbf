"""The manual's tables match the data, its links lead somewhere, and its examples work."""

import re
import shlex
import sys
from pathlib import Path

import pytest

import main
from ai.commanders import load_commander
from artillery.rules.schemes import load_scheme
from artillery.rules.tables import scheme_table, weapon_table
from artillery.rules.weapons import WeaponRow
from levels.toml_files import read_toml

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text(page), re.DOTALL)


def saved(example, path):
    path.write_text(example, encoding="utf-8")
    return path


def test_the_weapon_and_scheme_tables_are_made_from_the_data():
    assert weapon_table() in text("docs/weapons.md") and scheme_table() in text("docs/weapons.md")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", text(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_example_scheme_weapon_and_commander_load(tmp_path):
    scheme, weapon = examples("docs/weapons.md", "toml")
    [commander] = examples("docs/ai.md", "toml")
    assert load_scheme(str(saved(scheme, tmp_path / "a.toml"))).health == 150
    assert read_toml(saved(weapon, tmp_path / "b.toml"), dict[str, WeaponRow])["hornet"].charged
    assert load_commander(str(saved(commander, tmp_path / "c.toml"))).power == "supplydrop"


@pytest.mark.parametrize("page", ["README.md", "docs/writing-a-bot.md"])
def test_the_commands_that_need_no_window_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    saved(*examples("docs/writing-a-bot.md", "python"), tmp_path / "lobber.py")
    lines = [
        shlex.split(line, comments=True) for block in examples(page, "sh") for line in block.splitlines()
    ]
    commands = [line for line in lines if line[1:] and line[1] not in ("test", "play", "replay")]
    assert commands
    for command in commands:
        monkeypatch.setattr(sys, "argv", command)
        with pytest.raises(SystemExit) as exit:
            main.main()
        assert exit.value.code == 0 and capsys.readouterr().out
