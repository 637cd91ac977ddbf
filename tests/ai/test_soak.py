"""The watchdog catches what is planted for it, and finds nothing in matches of mashed buttons."""

import math
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from ai.arena import soak as soaking
from ai.arena.soak import MASHER, soak
from ai.arena.watchdog import Watchdog
from ai.cast import Bots
from artillery.replay.reader import Replay
from artillery.rules.game import Game
from artillery.rules.options import MODES, MatchOptions
from artillery.rules.schemes import scheme_names
from artillery.rules.weapons import weapon_names
from levels.level import TerrainSpec
from levels.styles import style_names
from terrain.materials import Material
from tests.drawn import Scenario


def mashing(seed, style="island", scheme="chaos"):
    terrain = TerrainSpec(style=style, seed=seed, size=(1200, 700))
    return MatchOptions(teams=[MASHER] * 2, worms=2, seed=seed, terrain=terrain, scheme=scheme)


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    scheme = tmp_path_factory.mktemp("soak") / "everything.toml"
    stock = "".join(f'{weapon}.ammo = "unlimited"\n' for weapon in weapon_names())
    scheme.write_text(f"health = 400\ndraw_after_rounds = 12\n[weapons]\n{stock}")
    return scheme


@settings(max_examples=12)
@given(st.integers(0, 10**6), st.sampled_from(style_names()))
def test_random_commands_with_every_item_break_nothing(everything, seed, style):
    assert soak(everything.parent, mashing(seed, style, str(everything))).fault is None


def bury(scene):
    scene["a"].y += 12


def tunnel(scene):
    scene["a"].x += 100


def overflow(scene):
    scene["a"].vx = math.inf


def cheat_health(scene):
    scene["A"].health += 1


def cheat_ammunition(scene):
    scene.world.state.stocks[0].ammo[0] += 1


@pytest.mark.parametrize(
    ("plant", "report"),
    [
        (bury, "inside the land"),
        (tunnel, "through a wall"),
        (overflow, "run off the numbers"),
        (cheat_health, "health went from 100 to 101"),
        (cheat_ammunition, "ammunition does not add up"),
    ],
)
def test_a_planted_fault_is_caught(plant, report):
    def hairline(materials):
        materials[:, 100] = Material.ROCK

    scene = Scenario(".\n  a        A\n############", ammo={"bazooka": 3}, edit=hairline).wait()
    watchdog = Watchdog(scene.game)
    assert not watchdog.faults(scene.match.tick())
    plant(scene)
    [fault] = watchdog.faults([])
    assert report in fault


def test_a_turn_that_never_ends_is_caught():
    scene = Scenario(".\n  a        A\n############", turn_seconds=1).wait()
    scene["a"].clock = 10**6
    watchdog = Watchdog(scene.game)
    assert next(faults for _ in range(20_000) if (faults := watchdog.faults(scene.match.tick()))) == [
        "the turn does not end"
    ]


def test_a_bot_that_reaches_into_the_world_leaves_a_replay_that_does_not_verify(tmp_path, monkeypatch):
    def cheat(self, unit):
        self.view.world.bodies[unit].aim += 1
        yield ()

    monkeypatch.setattr(soaking.Masher, "play", cheat)
    fault = soak(tmp_path, mashing(1)).fault
    assert (fault.turn, fault.what) == (1, "the replay does not verify")
    assert Replay.open(next(tmp_path.iterdir())).finished


def test_a_match_that_never_ends_is_caught(tmp_path, monkeypatch):
    (tmp_path / "short.toml").write_text("draw_after_rounds = 2")
    monkeypatch.setattr(Game, "_decided", lambda _: False)
    fault = soak(tmp_path, replace(mashing(1, scheme=str(tmp_path / "short.toml")), teams=["idle"] * 2)).fault
    assert (fault.turn, fault.what) == (5, "the match does not end")


def test_a_bot_that_throws_is_a_fault_and_its_turn_is_kept(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(soaking.Masher, "play", lambda *_: 1 / 0)
    fault = soak(tmp_path, replace(mashing(1), teams=["idle", MASHER])).fault
    assert (fault.turn, fault.what) == (2, "a bot failed: ZeroDivisionError: division by zero")
    assert len(Replay.open(Path(fault.replay)).turns) == 2
    caplog.clear()


def test_the_soak_covers_every_style_mode_scheme_and_bot():
    matches = [*map(soaking.random_options, range(400))]
    players = {part for match in matches for player in match.teams for part in player.split(":")}
    assert players == {MASHER, *Bots().players(), *Bots().commanders()}
    assert {match.mode for match in matches} == {*MODES, None}
    assert {match.scheme for match in matches} == {*scheme_names(), None}
    assert {match.terrain.style for match in matches} >= {*style_names()}
