"""The contract that scripts rely on."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import main
from artillery.replay.reader import Replay
from artillery.rules.schemes import load_scheme, scheme_names
from tests import terminal

SMALL = ("--size", "1200x700", "--worms", "2", "--seed", "3")


@pytest.fixture
def run(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def run(*arguments, code=0):
        printed = terminal.run(*arguments)
        assert printed.code == code, printed.err
        return printed.err if code == 2 else json.loads(printed.out) if "--json" in arguments else printed.out

    return run


@pytest.fixture
def level(tmp_path):
    picture = np.zeros((400, 900, 4), np.uint8)
    picture[300:] = 255
    Image.fromarray(picture).save(tmp_path / "flat.png")

    def level(more="", first='player = "perfect"\nworms = [{ at = [100, 50] }]'):
        teams = (
            f'[[teams]]\n{first}\n[[teams]]\nplayer = "idle"\nworms = [{{ at = [500, 290], health = 70 }}]'
        )
        (tmp_path / "flat.toml").write_text(
            f'wind = 0\n[terrain]\npicture = "flat.png"\n{teams}\n{more}', "utf-8"
        )
        return "flat.toml"

    return level


def test_a_match_ends_with_a_result_and_the_same_hash_every_time(run):
    first, again = (
        run("match", "--team", "veteran", "--team", "reflex", "--seed", 1, "--json") for _ in range(2)
    )
    assert first["winner"] in (0, 1) and first["hash"] == again["hash"]
    turn = first["turns"][0]
    assert turn.keys() >= {"team", "intent", "weapon", "enemy_damage", "own_damage", "think_ms", "units"}
    assert [unit["team"] for unit in turn["units"]][:9] == [0] * 4 + [1] * 4 + [None]
    assert turn["units"][0]["state"] is None and turn["units"][-1]["state"]
    assert not any(
        unit["health"] for unit in first["turns"][-1]["units"] if unit["team"] == 1 - first["winner"]
    )


def test_a_level_is_played_as_written(run, level):
    first = 'player = "Perfect "\nammo = { Shotgun = 1 }\nworms = [{ at = [100, 50] }]'
    result = run("match", "--level", level(first=first), "--turns", 1, "--json")
    [turn] = result["turns"]
    assert (turn["weapon"], turn["enemy_damage"], turn["own_damage"], result["winner"]) == (
        "shotgun",
        50,
        0,
        None,
    )
    assert [(unit["health"], unit["at"][1]) for unit in turn["units"]] == [(100, 290), (20, 290)]


def test_a_recorded_match_verifies_and_explains_itself(run):
    result = run("match", "--team", "regular", "--team", "rookie", *SMALL, "--replay", "r.replay", "--json")
    assert "verified" in run("replay", "r.replay", "--verify")
    trace = run("explain", "r.replay", "--turn", 2, "--json")
    assert trace["intent"] == result["turns"][1]["intent"] and trace["rays"].keys() == {
        "left",
        "right",
        "aim",
    }
    assert trace["candidates"][0].keys() >= {"score", "terms"} and trace["zone"] and trace["ambitions"]
    assert trace["sentence"] in run("explain", "r.replay", "--turn", 2)


@pytest.mark.parametrize("name", ["Черви", "a/b:c", "[bold]x"])
def test_names_are_printed_as_they_are(run, level, name):
    assert name in run("match", "--level", level(first=f'name = "{name}"\nplayer = "idle"'), "--turns", 1)


def test_json_is_utf_8_whatever_the_terminals_encoding(tmp_path):
    words = [sys.executable, main.__file__, "map", "--size", "480x240", "--out", "René.png", "--json"]
    printed = subprocess.check_output(words, cwd=tmp_path, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert json.loads(printed)["level"] == "René.toml"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere every name is text")
def test_a_file_whose_name_is_not_text_cannot_be_put_in_a_replay(run, level):
    os.rename(level(), name := os.fsdecode(b"Ren\xe9.toml"))  # noqa: PTH104
    assert "rename the file" in run("match", "--level", name, "--replay", "r.replay", code=2)


def test_a_name_cannot_send_commands_to_the_terminal(run, level):
    assert "\x1b" not in run(
        "match", "--level", level(first='name = "\\u001b[2J"\nplayer = "idle"'), "--turns", 1
    )


def test_a_newline_in_a_name_breaks_no_row(run, level):
    first = 'name = "a\\nb"\nplayer = "rookie"\nworms = [{ at = [100, 50], name = "c\\nd" }]'
    rows = run("match", "--level", level(first=first), "--turns", 2, "--replay", "r.replay").splitlines()
    assert len(rows) == 3 and "a\\nb (rookie)" in rows[0] and rows[0].index("dealt") == rows[1].index("dealt")
    rows = run("review", "r.replay").splitlines()
    assert len(rows) == 5 and rows[1].index("%") == rows[2].index("%")
    assert run("explain", "r.replay", "--turn", 1).startswith("c\\nd: ")
    assert terminal.refusal("review", "no\nwhere").startswith("Error: no\\nwhere: No such file")


def test_a_tilde_is_the_home_folder(run, tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    (home / "bot.py").write_text(OWN_BOT)
    (home / "rules.toml").write_text("health = 7")
    run("map", "--size", "900x500", "--seed", 1, "--out=~/a.png")
    run("map", "--map=~/a.png", "--out", "~old.png")
    (home / "a.toml").write_text('scheme = "rules.toml"\n' + (home / "a.toml").read_text())
    teams = ("--team=~/bot.py:Quitter", "--team=idle", "--worms=1", "--seed=1")
    for given in (["--level=~/a.toml"], ["--map=~/a.png", "--scheme=~/rules.toml"]):
        result = run("match", *teams, *given, "--replay=~/r.replay", "--json")
        assert result["winner"] == 1 and result["turns"][0]["units"][1]["health"] == 7
    assert "verified" in run("replay", "~/r.replay", "--verify")
    assert (home / "r.replay").exists() and (tmp_path / "~old.png").exists() and not (tmp_path / "~").exists()


def test_bots_resume_in_the_terminal_and_end_as_they_would_have(run):
    match = ("match", "--team", "veteran", "--team", "reflex", *SMALL)
    whole = run(*match).splitlines()
    run(*match, "--turns", 2, "--replay", "r.replay")
    assert run("resume", "r.replay").splitlines() == whole[2:]
    assert "this match is over" in run("resume", "r.replay", code=2)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("match --team vetran --team idle", "did you mean 'veteran'"),
        ("match --team veteran:turtel --team idle", "did you mean 'turtle'"),
        ("match --team idle", "2 to 6 teams, not 1"),
        ("match --team human --team idle", "bots only"),
        ("match --worms 9", "1 to 8 worms"),
        ("match --scheme clasic", "did you mean 'classic'"),
        ("match --scheme nowhere.toml", "nowhere.toml: No such file"),
        ("match --size 99999x99999", "over the limit"),
        ("match --map a.png --style island", "give only one"),
        ("replay nowhere.replay --verify", "nowhere.replay: No such file"),
        ("arena rookie", "two or more bots"),
    ],
)
def test_bad_arguments_get_a_short_message(run, arguments, message):
    error = run(*arguments.split(), code=2)
    assert message in error and error.count("\n") == 1


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("[[mines]]\nat = [50, 380]", "flat.toml: mines[0].at: [50, 380] is inside the land"),
        ("[[soldiers]]\nat = [2000, 10]", "flat.toml: soldiers[0].at"),
        (
            "ammo = { bazoka = 1 }",
            "flat.toml: teams[1].ammo: unknown weapon 'bazoka'; did you mean 'bazooka'",
        ),
    ],
)
def test_a_bad_level_is_refused_with_the_place_and_the_cause(run, level, more, message):
    assert message in run("match", "--level", level(more), code=2)


@pytest.mark.parametrize("name", scheme_names())
def test_every_scheme_loads_and_arms_its_teams(name):
    assert load_scheme(name).weapons["bazooka"].count == -1


def test_a_players_scheme_changes_the_rules(run, tmp_path):
    (tmp_path / "mine.toml").write_bytes(
        b'\xef\xbb\xbf\r\nHealth = 7\r\n[weapons]\r\nRifle = { ammo = "Unlimited" }\r\n'
    )
    turn = run(
        "match", "--team", "idle", "--team", "idle", *SMALL, "--scheme", "mine.toml", "--turns", 1, "--json"
    )
    assert turn["turns"][0]["units"][0]["health"] == 7


def test_a_scheme_that_says_nothing_of_weapons_has_the_classic_ones(tmp_path):
    (tmp_path / "tough.toml").write_text("health = 300")
    assert load_scheme(str(tmp_path / "tough.toml")).weapons == load_scheme("classic").weapons


def test_what_a_level_hands_out_can_be_used_at_once(run, level):
    first = 'player = "perfect"\nammo = { airstrike = 1 }\nworms = [{ at = [100, 50] }]'
    assert (
        run("match", "--level", level(first=first), "--turns", 1, "--json")["turns"][0]["weapon"]
        == "airstrike"
    )


OWN_BOT = """
from ai.reflex import Idle
from artillery.rules.commands import Command, Verb

class Quitter(Idle):
    def play(self, unit):
        yield [Command(unit, Verb.SURRENDER)]
"""


def test_a_players_own_bot_runs_from_the_command_line_and_never_from_a_level(run, level, tmp_path):
    (tmp_path / "bot.py").write_text(OWN_BOT)
    assert run("match", "--team", "bot.py:Quitter", "--team", "idle", *SMALL, "--json")["winner"] == 1
    (tmp_path / "bot.py").write_text("open('ran', 'w')")
    assert "only run from the command line" in run(
        "match", "--level", level(first='player = "bot.py:X"'), code=2
    )
    run("match", "--level", "flat.toml", "--seed", "bot.py:X", code=2)
    assert not (tmp_path / "ran").exists()


def test_a_players_own_bot_is_trusted_in_every_option_that_names_players(run, tmp_path):
    (tmp_path / "bot.py").write_text(OWN_BOT)
    run("match", *SMALL, "--turns", 1, "--replay", "r.replay")
    run("what-if", "r.replay", "--turn=1", "--player=bot.py:Quitter", "--out=b.replay")
    assert Replay.open(tmp_path / "b.replay").winner == 1
    result = run("arena", "bot.py:Quitter", "idle", "--matches", 1, *SMALL, "--workers", 1, "--json")
    assert result["wins"]["idle"] == 1


@pytest.mark.parametrize(
    "blunder", ["1 / 0", "[Command(unit, 99)]", "[Command(unit, Verb.AIM, 10**30)]", "[None]"]
)
def test_a_bot_that_throws_passes_its_turn_and_says_so(run, tmp_path, caplog, blunder):
    (tmp_path / "bot.py").write_text(OWN_BOT.replace("[Command(unit, Verb.SURRENDER)]", blunder))
    result = run("match", "--team", "bot.py:Quitter", "--team", "idle", *SMALL, "--turns", 3, "--json")
    assert len(result["turns"]) == 3 and result["turns"][2]["sentence"].startswith("Its bot failed: ")
    assert len(caplog.records) == 2
    caplog.clear()


def test_soaking_a_level_draws_where_worms_stick_and_what_they_cannot_reach(run, level, tmp_path):
    picture = np.array(Image.open(tmp_path / "flat.png"))
    picture[100:300, 280:300] = picture[100:120, 700:800] = 255
    Image.fromarray(picture).save(tmp_path / "flat.png")
    walled = level(
        'ammo = {}\n[[crates]]\nkind = "health"\nat = [750, 80]',
        "ammo = { punch = 9 }\nworms = [{ at = [100, 50] }]",
    )
    result = run("soak", "--level", walled, "--matches", 2, "--workers", 1, "--out", "check.png", "--json")
    assert result["faults"] == [] and result["out_of_reach"] == [[750, 90]]
    assert any(x < 280 for x, _ in result["stuck"]) and Image.open(tmp_path / "check.png").size == (900, 400)


def test_the_arena_counts_wins_and_labels_repeats(run):
    result = run("arena", "veteran", "idle", "idle", "--matches", 2, *SMALL, "--workers", 1, "--json")
    assert list(result["wins"]) == ["veteran", "idle", "idle#2"] and result["wins"]["veteran"] == 4
    assert sum(result["wins"].values()) + result["draws"] == 6
    assert result["ratings"]["veteran"] > result["ratings"]["idle"]
    assert result["pairings"][0]["interval"] == [0.342, 1.0]


def test_a_dask_cluster_gives_the_same_results(run):
    from distributed import LocalCluster

    def outcome(*where):
        result = run("arena", "rookie", "reflex", "--matches", 4, *SMALL, *where, "--json")
        return result["wins"], [style["damage"] for style in result["styles"].values()]

    local = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": None}
    with LocalCluster(n_workers=1, threads_per_worker=1, processes=False, **local) as cluster:
        assert outcome("--scheduler", cluster.scheduler_address) == outcome("--workers", 1)


def test_a_short_soak_is_clean(run):
    assert run("soak", "--matches", 4, "--workers", 1, "--json") == {"matches": 4, "faults": []}


def test_list_names_every_kind(run):
    names = run("list", "--json")
    assert all(
        names[kind] for kind in ("weapons", "schemes", "styles", "levels", "modes", "bots", "commanders")
    )


def test_a_map_with_no_room_is_named(run, tmp_path):
    picture = Image.new("RGBA", (600, 300))
    picture.paste("red", (200, 200, 260, 300))
    picture.save(tmp_path / "stack.png")
    refusal = run("match", "--team", "idle", "--team", "idle", "--map", "stack.png", "--worms", 8, code=2)
    assert "stack.png: the map has no room for 16 worms" in refusal


def test_in_co_op_an_arena_counts_the_soldiers_as_the_enemy(run):
    result = run(
        "arena", "regular", "idle", "--mode", "co-op", "--matches", 1, "--workers", 1, *SMALL, "--json"
    )
    assert result["styles"]["regular"]["hit_rate"] > 0 == result["styles"]["idle"]["hit_rate"]
