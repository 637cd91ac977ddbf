"""How each mode is scored and won."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from ai.cast import Bots
from artillery.replay.reader import Replay
from artillery.replay.recorder import Recorder
from artillery.replay.rerun import first_difference, resume
from artillery.rules import events
from artillery.rules.commands import Verb
from artillery.rules.frames import NOBODY
from artillery.rules.match import Match
from artillery.rules.options import MODES, MatchOptions
from artillery.rules.summary import play_through
from levels.files import BadInput
from levels.level import DirectorSpec, OrderSpec, SoldierSpec, TerrainSpec
from tests.modes.pitches import pitch, walk_to


def deeds(scene):
    return [event.deed for event in scene.seen(events.SiteChanged)]


def test_taking_a_flag_costs_the_shot_and_bringing_it_home_scores():
    scene = walk_to(pitch("capture-the-flag", "    !            a !          A", level={"target": 1}), 380)
    assert deeds(scene) == ["took"] and not scene["a"].armed and scene["a"].clock <= 90
    walk_to(scene.play(2), 90).until(lambda: scene.match.over)
    assert deeds(scene) == ["took", "captured"] and scene.match.winner == 0


def test_a_team_mate_takes_over_a_flag_by_touching_its_carrier():
    scene = walk_to(pitch("capture-the-flag", "    !      b     a !          A"), 380).play(2)
    walk_to(scene, 358)
    assert scene.contest.sites[1].carrier == scene.ids["b"] and scene["b"].armed


def test_a_heavy_blow_knocks_a_flag_loose_and_its_owners_send_it_home_by_touching_it():
    scene = walk_to(pitch("capture-the-flag", "    !            a !          A"), 380)
    left_at = walk_to(scene, 300).finish_turn()["a"].x
    assert scene.fire("rifle", facing=-1).contest.sites[1].at[0] == pytest.approx(left_at, abs=4)
    walk_to(scene.play(2), left_at + 20)
    assert deeds(scene) == ["took", "dropped", "recovered"] and scene.contest.sites[1].at_home


@pytest.mark.parametrize(("mode", "kept"), [("capture-the-flag", True), ("keep-away", False)])
def test_a_light_hit_knocks_the_relic_loose_but_not_a_flag(mode, kept):
    scene = walk_to(pitch(mode, "    !            a !          A"), 380).finish_turn()
    assert bool(scene.fire("shotgun", facing=-1).contest.carried_by(0)) == kept


def test_a_team_cannot_score_while_its_own_flag_is_away():
    scene = walk_to(pitch("capture-the-flag", "  A !            a !"), 380).finish_turn()
    walk_to(scene, 80).finish_turn()
    assert walk_to(scene, 90).contest.scores == [0, 0]


def test_teleporting_leaves_the_relic_behind():
    scene = walk_to(pitch("keep-away", "    a !          A"), 120).fire("teleport", target=(300, 150))
    assert scene.contest.sites[0].at[0] < 140 and deeds(scene) == ["took", "dropped"]


def test_the_relic_scores_after_every_turn_that_leaves_it_with_a_team():
    scene = walk_to(pitch("keep-away", "    a !          A"), 120)
    assert scene.play(4).contest.scores == [4, 0]
    assert scene.play(20).match.winner == 0 and scene.contest.scores == [9, 0]


def test_a_site_whose_ground_is_gone_moves_to_the_nearest_that_is_left():
    scene = pitch("keep-away", "    a     !      A")
    scene.materials[:, 180:240] = 0
    x, y = scene.finish_turn().contest.sites[0].at
    assert 30 < abs(x - 210) < 60 and y == pytest.approx(150, abs=1)


@pytest.mark.parametrize(
    ("row", "scores"),
    [("  a!          !       A", [2, 0]), ("  a!A         !", [0, 0]), ("  a!Ab       B!", [2, 2])],
)
def test_a_stronghold_scores_for_the_team_with_most_worms_in_it(row, scores):
    assert pitch("strongholds", row).play(4).contest.scores == scores


def test_when_the_rounds_run_out_the_higher_score_wins():
    scene = pitch("strongholds", "  a       !A", level={"rounds": 3}).play(9)
    assert (scene.game.order.turn, scene.match.winner) == (6, 1)


def test_a_fallen_worm_misses_two_rounds_and_returns_where_it_began():
    scene = pitch("keep-away", "    a    A        B     !", health={"A": 20}).fire("shotgun")
    assert scene.play(5)["A"].health == 0
    assert scene.play(1)["A"].health == 20 and scene["A"].x == pytest.approx(190, abs=45)


def test_killing_a_whole_team_wins_nothing_but_its_surrender_does():
    scene = pitch("keep-away", "    a    A        !", health={"A": 20}).fire("shotgun").finish_turn()
    assert not scene.match.over and scene["A"].health == 20
    assert scene.send(Verb.SURRENDER).finish_turn().match.winner == 0


def test_co_op_is_won_by_holding_every_post_once_its_guards_are_gone():
    guard = SoldierSpec((430, 150), "right", 20, orders=[OrderSpec("defend", (410, 150))])
    scene = pitch("co-op", "  A!              a !", level={"soldiers": [guard]}).play(2)
    assert [site.team for site in scene.contest.sites] == [1, NOBODY] and not scene.match.over
    scene["a"].x = scene.world.bodies[2].x - 50
    scene.fire("rifle").play(2)
    assert scene.match.over and scene.match.winner is not None


def test_soldiers_take_back_a_post_that_is_left_empty():
    hunter = SoldierSpec((700, 150), orders=[OrderSpec("seek")])
    scene = pitch("co-op", "  A   !           a!" + " " * 50 + "!", level={"soldiers": [hunter]}).play(2)
    scene["a"].x = 30.5
    assert "lost" in deeds(scene.play(6))


def test_co_op_is_lost_when_the_last_life_is():
    scene = pitch("co-op", "  a              !")
    for _ in range(7):
        assert not scene.match.over
        scene.wait()["a"].x = -500
        scene.send(Verb.JUMP).finish_turn()
    assert scene.match.over and scene.match.winner is None


def waves(**plan):
    kinds = ("rifleman",) * 12
    director = DirectorSpec([(3000.0, 150.0)], kinds, **plan)
    return pitch(None, "  a  A" + " " * 160, level={"director": director}, health={"A": 500})


def sizes(scene, rounds):
    def sent():
        before = len(scene.seen(events.Arrived))
        return len(scene.play(2).seen(events.Arrived)) - before

    return [sent() for _ in range(rounds)]


def test_the_directors_waves_build_to_a_peak_between_lulls():
    assert sizes(waves(peak=3, lull=2), 8) == [0, 1, 2, 3, 0, 0, 1, 2]


def test_the_director_eases_off_when_the_worms_have_suffered():
    scene = waves(peak=3, lull=1)
    assert sizes(scene, 2) == [0, 1]
    scene.contest.waves.strain = 100
    assert sizes(scene, 2) == [0, 1]


@settings(max_examples=5)
@given(st.sampled_from(MODES[1:]), st.integers(0, 999), st.integers(2, 3))
def test_a_match_in_any_mode_verifies_and_resumes_as_if_never_stopped(tmp_path_factory, mode, seed, teams):
    terrain = TerrainSpec(seed=seed, size=(1400, 700))
    options = MatchOptions(teams=["regular"] * teams, worms=2, seed=seed, terrain=terrain, mode=mode)
    path = tmp_path_factory.mktemp("modes") / "match.replay"
    with Recorder(path, Match(options, Bots())) as first:
        play_through(first.match, 3, lambda: first.tick()[1])
    assume(not first.match.over)
    with resume(path, Bots()) as second:
        play_through(second.match, 6, lambda: second.tick()[1])
    assert first_difference(Replay.open(path)) is None
    assert second.match.game.snapshot().hash == play_through(Match(options, Bots()), 9).hash


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('mode = "tag"', "unknown mode 'tag'"),
        ('mode = "capture the flag"\nsites = [{ at = [100, 100] }]', "one for each team's flag, so 2, not 1"),
        ('mode = "keep-away"\nsites = [{ at = [900, 100] }]', r"sites\[0\].at: .* only sea below it"),
        ('goals = [{ do = "reach" }]', r"goals\[0\]: a goal to reach needs either `at` or `zone`"),
        ('director = { gates = [[9, 9]], kinds = ["cook"] }', "director.kinds: unknown kind of soldier"),
    ],
)
def test_a_bad_objective_is_refused_with_its_place(tmp_path, text, message):
    land = "shapes = [{ outline = [[0, 200], [800, 200], [800, 400], [0, 400]] }]"
    (tmp_path / "bad.toml").write_text(f"{text}\n[terrain]\nsize = [1000, 400]\n{land}")
    with pytest.raises(BadInput, match=f"bad.toml: .*{message}"):
        Match(MatchOptions(level=str(tmp_path / "bad.toml"), worms=1), Bots())
