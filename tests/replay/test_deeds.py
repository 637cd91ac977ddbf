"""Every command and screen gives the same account of a turn."""

import json

import pytest
from msgspec.structs import replace

from ai.arena.report import report
from ai.arena.tournament import Bout
from ai.cast import Bots
from artillery.replay.deeds import deeds_of
from artillery.replay.reader import Replay
from artillery.rules import events as e
from artillery.rules.summary import Scorer
from artillery.ui.live.story import Story
from levels.level import SiteSpec
from tests.drawn import EVERYTHING
from tests.replay.recorded import Recorded

HUDDLE = (
    "X                              X\n" * 8
    + "X  a                   As      X\n"
    + "X##############################X\n" * 6
    + "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n"
)
ACCOUNT = ("damage", "enemy_damage", "soldier_damage", "own_damage", "kills")


def in_mode(mode):
    sites = [SiteSpec((600, 170))] * (mode == "co-op")
    return lambda level: replace(level, mode=mode, sites=sites)


@pytest.mark.parametrize(
    ("mode", "account", "sentence", "awards"),
    [
        (
            "deathmatch",
            (15, 10, 5, 0, 2),
            "The turn dealt 15 damage (5 of it to soldiers) and killed 2.",
            ["15 damage in one turn", "15 damage in all", "2 sent to the compost"],
        ),
        (
            "co-op",
            (5, 0, 5, 10, 1),
            "The turn dealt 5 damage to soldiers, killed 1 and cost its own side 10.",
            ["5 damage in one turn", "5 damage in all", "1 sent to the compost", "10 damage to its own side"],
        ),
    ],
)
def test_a_strike_on_another_teams_worm_and_a_soldier(cli, tmp_path, mode, account, sentence, awards):
    scene = Recorded(
        tmp_path / "a.replay", HUDDLE, (), health={"A": 10, "s": 5}, amend=in_mode(mode), weapons=EVERYTHING
    )
    scene.fire("airstrike", target=(480, 170)).finish_turn()
    replay, scorer, story = scene.replay(), Scorer(scene.match), Story(scene.match.briefing)
    assert {died.unit for died in scene.seen(e.Died)} == {scene.ids["A"], scene.ids["s"]}

    scorer.note(scene.events)
    assert tuple(getattr(scorer.turns[0], key) for key in ACCOUNT) == account
    explained = json.loads(cli("explain", replay.path, "--turn", 1, "--json")[1])["result"]
    assert tuple(explained[key] for key in ACCOUNT) == account
    assert sentence in cli("explain", replay.path, "--turn", 1)[1]
    story.see(scene.frames[0], scene.events)
    assert [award.deed for award in story.awards()] == awards
    bout = Bout(("one", "two"), scene.match.options)
    to_enemies = explained["enemy_damage" if mode == "deathmatch" else "soldier_damage"]
    assert report(["one", "two"], [(bout, scorer.summary())]).styles["one"].damage == to_enemies


def test_in_co_op_what_if_counts_as_the_match_did(cli, tmp_path):
    path, small = tmp_path / "a.replay", ("--size", "1200x700", "--seed", 3, "--turns", 4)
    played = json.loads(cli("match", "--mode", "co-op", *small, "--replay", path, "--json")[1])["turns"]
    turn = max(played, key=lambda turn: turn["soldier_damage"])
    move = Bots().analyst(path).ask(turn["number"], "regular")
    assert move.damage == turn["damage"] == deeds_of(Replay.open(path).turn(turn["number"])).damage > 0


def test_a_turn_that_was_broken_off_is_reported_whole_by_resume(cli, tmp_path):
    scene = Recorded(tmp_path / "a.replay", draw_after_rounds=1)
    path = scene.until(lambda: scene.seen(e.Hurt)).replay().path
    first = json.loads(cli("resume", path, "--json")[1])["turns"][0]
    assert first["number"] == 1 and first["damage"] == deeds_of(Replay.open(path).turn(1)).damage > 0
