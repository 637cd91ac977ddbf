import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.cast import Bots
from ai.review.chances import Position, Weights, Worm, win_chances
from ai.review.fitting import Played, check, fit
from artillery.replay.branch import write_branch
from artillery.replay.reader import Replay
from artillery.replay.rerun import first_difference
from artillery.rules.schemes import Supply
from levels.files import BadInput
from tests.replay.recorded import Recorded

DUEL = """
    .
    .
    .
    .
    .
    .       a              A
    ################################
    ################################
    ################################
    ################################
    ################################
"""
worms = st.builds(Worm, st.integers(0, 2), st.integers(1, 200), st.floats(0, 1000))


@given(st.lists(worms, min_size=1, max_size=12), st.integers(1, 80))
def test_chances_add_up_and_health_never_lowers_them(living, more):
    before = win_chances(Position(living, 1000, 3, 0))
    assert sum(before) == pytest.approx(1, abs=0.001)
    assert all(chance == 0 for team, chance in enumerate(before) if team not in {w.team for w in living})
    first, *rest = living
    after = win_chances(Position([first._replace(health=first.health + more), *rest], 1000, 3, 0))
    assert after[first.team] >= before[first.team]


def test_fitting_finds_the_weights_that_decided_the_matches():
    truth, random = Weights(3, 0.5, 1, 1), np.random.default_rng(1)

    def match():
        teams = [0, 1, *random.integers(2, size=random.integers(6))]
        living = [Worm(int(team), random.integers(1, 100), random.uniform(0, 400)) for team in teams]
        position = Position(living, 400, 2, random.integers(2))
        return Played([position], int(random.random() > win_chances(position, truth)[0]))

    fitted, others = fit([match() for _ in range(2000)]), [match() for _ in range(1000)]
    assert fitted.health == pytest.approx(truth.health, abs=0.5)
    assert check(fitted, others).error < 0.04 < check(Weights(12, 0, 0, 0), others).error


def judged(tmp_path, **shot):
    """A human with a shotgun, facing a worm that one good shot would finish."""
    weapons = {"shotgun": Supply("unlimited")}
    duel = Recorded(
        tmp_path / "duel.replay", DUEL, ("human", "human"), health={"a": 20, "A": 20}, weapons=weapons
    )
    if shot:
        duel.fire("shotgun", **shot)
    return Bots().analyst(duel.finish_turn().replay().path).review(1)


def test_the_winning_shot_loses_nothing(tmp_path):
    verdict = judged(tmp_path, aim=0)
    assert (verdict.chance, verdict.lost, verdict.grade, verdict.fault) == (1, 0, None, None)


def test_a_near_miss_is_a_bad_aim(tmp_path):
    verdict = judged(tmp_path, aim=5)
    assert (verdict.grade, verdict.fault, verdict.best.chance) == ("blunder", "aim", 1)


@pytest.mark.parametrize("shot", [{}, {"aim": 0, "facing": -1}])
def test_passing_or_firing_the_wrong_way_is_a_bad_choice(tmp_path, shot):
    verdict = judged(tmp_path, **shot)
    assert (verdict.grade, verdict.fault) == ("blunder", "choice")
    assert verdict.best.summary.startswith("Shotgun") and verdict.best.traces[0].candidates[0].flight


def test_review_prints_a_verdict_for_each_turn(cli, replay):
    review = json.loads(cli("review", replay.path, "--json")[1])
    assert len(review["chances"]) == 5 and [turn["turn"] for turn in review["turns"]] == [1, 2, 3, 4]
    for turn in review["turns"]:
        assert turn["grade"] == [None, "inaccuracy", "mistake", "blunder"][min(int(turn["lost"] // 5), 3)]
    assert "Team 0 (veteran): inaccuracy" in cli("review", replay.path)[1]


def test_a_turn_that_was_broken_off_is_left_unjudged(cli, tmp_path):
    path = Recorded(tmp_path / "short.replay").wait(5).replay().path
    assert json.loads(cli("review", path, "--json")[1])["turns"] == []


def test_asking_the_bot_that_played_gives_the_turn_as_it_was(replay):
    analyst = Bots().analyst(replay.path)
    assert analyst.ask(4, "regular").traces == replay.turn(4).traces
    assert analyst.ask(4, "elite:turtle").traces[0].strategy == "turtle"


def test_a_branch_shares_the_past_and_leaves_the_original_alone(cli, replay, tmp_path):
    before, path = replay.path.read_bytes(), tmp_path / "branch.replay"
    code, printed = cli("what-if", replay.path, "--turn", 2, "--player", "Perfect", "--out", path)
    branch = Replay.open(path)
    assert code == 0 and branch.finished and first_difference(branch) is None
    assert branch.turn(1).record == replay.turn(1).record and branch.turn(2).traces[0].sentence in printed
    assert [branch.player(1, turn) for turn in (1, 2, 4)] == ["regular", "perfect", "perfect"]
    assert replay.path.read_bytes() == before


def test_a_branch_of_a_branch_remembers_who_played_when(replay, tmp_path):
    write_branch(replay, 4, "human", tmp_path / "late.replay")
    write_branch(Replay.open(tmp_path / "late.replay"), 3, "rookie", tmp_path / "early.replay")
    early = Replay.open(tmp_path / "early.replay")
    assert [early.player(team, turn) for turn in (1, 3) for team in (0, 1)] == [
        "veteran",
        "regular",
        "rookie",
        "regular",
    ]


def test_a_branch_never_replaces_its_original(replay):
    with pytest.raises(BadInput, match="this command reads it"):
        write_branch(replay, 1, "human", replay.path, force=True)


def test_an_objective_mode_gets_the_best_move_but_no_grade(cli, tmp_path):
    path, small = tmp_path / "flag.replay", ("--size", "1200x600", "--worms", 2, "--seed", 1)
    assert cli("match", "--mode", "capture-the-flag", *small, "--turns", 2, "--replay", path)[0] == 0
    review = json.loads(cli("review", path, "--json")[1])
    assert review["chances"] == [] and [turn["grade"] for turn in review["turns"]] == [None, None]
    assert review["turns"][0]["best"]["summary"] in cli("review", path)[1]
