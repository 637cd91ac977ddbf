import numpy as np
import pytest

from ai.cast import Bots
from artillery.replay.reader import Replay
from artillery.replay.recorder import Recorder
from artillery.rules.match import Match
from artillery.rules.options import MatchOptions
from artillery.rules.summary import play_through
from artillery.ui.hud.reasons import Overlay
from artillery.ui.screens import story
from levels.level import TerrainSpec

TURNS = 6


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    options = MatchOptions(
        teams=["veteran", "regular"], seed=1, terrain=TerrainSpec(size=(1600, 900), seed=2)
    )
    path, match = tmp_path_factory.mktemp("replays") / "bots.replay", Match(options, Bots())
    with Recorder(path, match) as recorder:
        summary = play_through(match, TURNS, lambda: recorder.tick()[1])
    return Replay.open(path), summary


@pytest.fixture
def viewer(game, recorded):
    game.window.watch(recorded[0])
    game.tap("Space")
    return game.top


def moment(state):
    return state.materials.tobytes(), state.zones.tobytes(), state.trees, state.bodies, state.soldier_states


def test_seeking_on_back_and_on_again_is_the_same_as_playing_straight_through(game, viewer):
    viewer.seek(1)
    while viewer.playhead.turn.number < TURNS:
        viewer.advance(*viewer.playhead.step())
    straight = moment(viewer.state)
    assert straight[0] != viewer.state.first_materials.tobytes()
    for turn in (TURNS, 2, TURNS):
        viewer.seek(turn)
    assert moment(viewer.state) == straight


def test_arrows_go_turn_by_turn_and_show_each_bots_sentence(game, viewer, recorded):
    for turn in recorded[0].turns[:3]:
        assert viewer.playhead.turn is turn
        game.look()
        words = {word for line in game.words() for word in line.split()}
        assert set(turn.traces[0].sentence.split()) <= words
        game.x11("key", "Right")
    game.tap(*["Left"] * TURNS)
    assert viewer.playhead.turn.number == 1


@pytest.mark.parametrize(("key", "overlay"), list(zip("123", Overlay, strict=True)))
def test_each_overlay_has_a_key_and_draws_something(game, viewer, key, overlay):
    game.run(2, frame_rate=10)
    before = game.look()
    game.window.key_down(key)
    assert viewer.reasons.shown == set(Overlay) - {overlay}
    assert not np.array_equal(game.look()[:600, :980], before[:600, :980])


def test_a_click_on_the_timeline_goes_there(game, viewer):
    game.x11("mousemove", "--window", game.window._window, 1240, 645, "click", 1)
    assert viewer.playhead.turn.number == TURNS


def test_it_stops_at_the_end(game, viewer):
    viewer.seek(TURNS, 0.99)
    game.tap("Up", "Up", "Space")
    game.run(2, frame_rate=10)
    assert viewer.playhead.at_end


def test_the_graph_and_awards_agree_with_the_matchs_own_summary(recorded):
    replay, summary = recorded
    for team, healths in enumerate(story.health_by_turn(replay)):
        assert healths[1:] == [sum(u.health for u in turn.units if u.team == team) for turn in summary.turns]
    best = max(summary.turns, key=lambda turn: turn.enemy_damage)
    assert story.awards(replay)[0] == (
        "Shot of the match",
        best.unit,
        f"{best.enemy_damage} damage in one turn",
    )
