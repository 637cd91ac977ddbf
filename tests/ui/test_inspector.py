from unittest import mock

import numpy as np
import pytest

from ai.cast import Bots
from artillery.replay.deeds import deeds_of
from artillery.replay.folder import replay_folder
from artillery.replay.reader import Replay
from artillery.replay.recorder import Recorder
from artillery.rules import events as e
from artillery.rules.match import Match
from artillery.rules.options import MatchOptions
from artillery.rules.summary import play_through
from artillery.ui.inspector import timeline
from artillery.ui.inspector.overlays import Overlay
from artillery.ui.live.story import Story
from artillery.ui.scene import land
from levels.level import TerrainSpec
from tests.replay.recorded import Recorded
from tests.replay.test_stored import STORED
from tests.ui.driver import PATIENCE, events_of

TURNS = 6
MAP = np.s_[80:560, 200:890]
SKIRMISH = """
    .
    .
    .
    .
    .
    .
    .
    .
    .    a    b          B      A
    ##################################################
    ##################################################
    ##################################################
    ##################################################
    ##################################################
"""
AMBUSH = """
    .
    .
    .  A  #  a                       s
    #######################################
    #######################################
    #######################################
"""


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    options = MatchOptions(
        teams=["veteran", "regular"], seed=1, terrain=TerrainSpec(size=(1600, 900), seed=2)
    )
    path, match = tmp_path_factory.mktemp("replays") / "bots.replay", Match(options, Bots())
    with Recorder(path, match) as recorder:
        summary = play_through(match, TURNS, lambda: recorder.tick()[1])
    return Replay.open(path), summary


@pytest.fixture(scope="module")
def skirmish(tmp_path_factory):
    """A bot with a kill to make, against one that always passes."""
    path = tmp_path_factory.mktemp("replays") / "skirmish.replay"
    return Recorded(path, SKIRMISH, ("perfect", "idle"), health={"B": 20, "a": 30}).play(3).replay()


@pytest.fixture
def inspector(game, skirmish):
    game.watch(skirmish, 1)
    game.run(2, frame_rate=10)
    return game.top


def point_at(game, x, y, *then):
    """In screen units."""
    unit = game.window.stage.unit
    game.x11("mousemove", "--window", game.window._window, round(x * unit), round(y * unit), *then)
    game.look()


def widget(game, label):
    game.look()
    reasons = getattr(game.top.reasons, "shown", game.top.reasons)
    return next(each.rect for each in reasons.widgets if label in (each.label, each.hint))


def click(game, label):
    rect = widget(game, label)
    point_at(game, rect.x, rect.y, "click", 1)


def says(game, sentence):
    return set(sentence.split()) <= {word for line in game.words() for word in line.split()}


def finish_review(game):
    game.frame()
    while game.top.adviser.busy:
        game.top.adviser.update(1, PATIENCE)
    game.frame()


def place(inspector):
    return inspector.playhead.turn.number, inspector.playhead.tick


def moment(state):
    land = state.materials.tobytes(), state.zones.tobytes(), state.trees
    return *land, state.bodies, state.soldier_changes, state.sensed, state.stocks, state.trace


def test_seeking_on_back_and_on_again_is_the_same_as_playing_straight_through(game, recorded):
    game.watch(recorded[0], 1)
    inspector = game.top
    while place(inspector) < (TURNS, 100):
        inspector.step(1)
    straight = moment(inspector.state)
    assert straight[0] != inspector.state.first_materials.tobytes()
    for turn in (TURNS, 2, TURNS):
        inspector.seek(turn, 100)
    assert moment(inspector.state) == straight


def test_land_that_was_dropped_from_memory_comes_back_the_same(game, recorded, monkeypatch):
    def view_of(x):
        game.top.camera.look_at(x, 500)
        game.run(5, frame_rate=8)
        return [game.look() for _ in range(2)][-1][MAP]

    monkeypatch.setattr(land, "MOST_HIDDEN", 0)
    game.watch(recorded[0], TURNS)
    game.window.on_mouse_scroll(0, 0, 0, 1)
    first, elsewhere, again = view_of(300), view_of(1400), view_of(300)
    assert np.array_equal(first, again) and not np.array_equal(first, elsewhere)


def test_in_a_long_match_turns_share_a_cell_that_shows_the_weightiest(game, recorded, monkeypatch):
    monkeypatch.setattr(timeline, "MOST_CELLS", 1)
    game.watch(recorded[0], 1)
    canvas, track = game.top.canvas, game.top.transport.track
    with mock.patch.object(canvas, "text") as text:
        game.top.transport.timeline.draw(canvas, track, [], {})
    most = max((deeds.kills, deeds.damage) for deeds in map(deeds_of, recorded[0].turns))[1]
    assert [call.args[0] for call in text.call_args_list if call.args[0].isdigit()] == [str(most)]


def test_arrows_go_turn_by_turn_and_every_page_draws(game, recorded):
    game.watch(recorded[0], 1)
    for turn in recorded[0].turns[:3]:
        for _ in game.top.reasons.pages:
            assert game.top.playhead.turn is turn and says(game, turn.traces[0].sentence)
            game.tap("Tab")
        game.x11("key", "Right")
    game.tap(*["Left"] * TURNS)
    assert place(game.top) == (1, 0)


def test_it_steps_a_tick_either_way_across_turns(game, inspector, skirmish):
    click(game, "Next turn")
    game.x11("key", "BackSpace")
    assert place(inspector) == (1, skirmish.turn(1).ticks - 1)
    click(game, "A tick on")
    game.x11("key", "Return")
    assert place(inspector) == (2, 1)


@pytest.mark.parametrize(("key", "ticks"), [("Down", 15), ("Up", 960)])
def test_speed_runs_from_a_quarter_to_sixteen(game, recorded, key, ticks):
    game.watch(recorded[0], 1)
    game.tap(*[key] * 6)
    game.window.key_down("Space")
    game.run(1, frame_rate=8)
    turn, tick = place(game.top)
    assert sum(each.ticks for each in recorded[0].turns[: turn - 1]) + tick == ticks


def test_it_stops_at_the_end(game, inspector, skirmish):
    inspector.seek(3, skirmish.turn(3).ticks - 20)
    click(game, "Play or pause")
    game.run(1, frame_rate=10)
    assert inspector.playhead.at_end


def test_the_timeline_drags_either_way(game, inspector):
    track = inspector.transport.track
    point_at(game, track.x, track.y, "mousedown", 1)
    turns = [place(inspector)[0]]
    for x in (track.right - 5, track.left + 5):
        point_at(game, x, track.y)
        turns.append(place(inspector)[0])
    game.x11("mouseup", 1)
    assert turns == [2, 3, 1]


@pytest.mark.parametrize(("key", "overlay"), list(enumerate(Overlay, 1)))
def test_each_overlay_has_a_key_and_a_switch_and_draws_something(game, recorded, key, overlay):
    def shows_it():
        game.run(3, frame_rate=4)
        before = game.look()[MAP]
        game.window.key_down(str(key))
        game.window.key_up(str(key))
        return not np.array_equal(game.look()[MAP], before)

    game.watch(recorded[0], 1)
    game.top.reasons.page = "Soldier" if overlay is Overlay.SOLDIERS else "Why"
    assert any(game.top.seek(turn, 2) or shows_it() for turn in range(1, TURNS + 1))
    shown = set(game.top.reasons.overlays.shown)
    click(game, overlay.label)
    assert game.top.reasons.overlays.shown == shown ^ {overlay}


def test_pointing_at_a_candidate_draws_it_and_gives_its_terms(game, inspector):
    chosen, *others = inspector.reasons.trace.candidates
    rival = next(each for each in others if each.summary != chosen.summary and each.flight)
    rect = widget(game, rival.summary)
    point_at(game, rect.x, rect.y)
    words = game.words()
    assert f"Option {others.index(rival) + 2}" in words and f"{rival.terms['damage']:+.2f}" in words


def test_it_jumps_to_kills_and_waits_and_says_when_there_are_no_more(game, inspector):
    game.x11("key", "k")
    dying = [tick for tick, event in inspector.playhead.turn.events if isinstance(event, e.Died)]
    assert 0 < dying[0] - inspector.playhead.tick <= 120
    click(game, "Wait")
    assert place(inspector)[0] == 2 and inspector.reasons.trace.intent == "wait"
    game.x11("key", "x")
    assert place(inspector)[0] == 2 and "Nothing" in game.window.notice.text
    game.x11("key", "shift+k")
    assert place(inspector)[0] == 1


def test_a_click_on_a_soldier_shows_its_machine_and_the_causes(game, tmp_path):
    ambush = (
        Recorded(tmp_path / "ambush.replay", AMBUSH, ("human", "human")).walk(1, 200).finish_turn().replay()
    )
    game.watch(ambush, 1)
    inspector = game.top
    game.x11("key", "t")
    change = events_of(ambush.turn(1), e.SoldierChanged)[1]
    game.run(2, frame_rate=10)
    click(game, "Why")
    soldier = inspector.state.bodies[change.unit]
    point_at(game, *inspector.camera.to_screen(soldier.x, soldier.y), "click", 1)
    assert says(game, f"{change.state}: {change.cause}.")
    assert all(says(game, condition) for condition, _ in change.machine.rules)


def test_the_camera_stays_where_it_is_put_until_told_to_follow(game, inspector):
    point_at(game, 500, 200, "mousedown", 1, "mousemove_relative", 60, 0, "mouseup", 1)
    left_at = inspector.camera.x
    inspector.speed, inspector.playing = 16, True
    game.run(2, frame_rate=10)
    assert inspector.camera.x == left_at
    click(game, "Follow the action")
    assert not inspector.camera.free


def test_the_review_arrives_in_the_background_and_leads_to_the_mistake(game, inspector):
    finish_review(game)
    assert len(inspector.adviser.chances) == 4 and sorted(inspector.verdicts) == [1, 2, 3]
    game.x11("key", "m")
    game.frame()
    verdict = inspector.verdicts[2]
    assert place(inspector) == (2, 0) and says(game, f"a bad choice Better {verdict.best.summary}.")


def test_asking_another_bot_then_taking_over_leaves_the_original_alone(game, inspector, skirmish):
    before = skirmish.path.read_bytes()
    game.tap("Right")
    click(game, "What if")
    rect = widget(game, "Commander")
    point_at(game, rect.right - 10, rect.y, "click", 1)
    finish_review(game)
    [trace, *_] = inspector.adviser.moves[2, inspector.what_if.player].traces
    assert trace.strategy == Bots().commanders()[0] and says(game, trace.sentence)
    click(game, "Take over")
    game.until(lambda: game.screen == "Play" and game.top.human_unit is not None)
    assert (game.top.state.turn.number, game.top.human_unit) == (2, skirmish.turn(2).began.unit)
    assert [*replay_folder().iterdir()] == [game.top.replay] and skirmish.path.read_bytes() == before


def test_a_match_shows_the_bots_reasons_and_replays_the_last_turn(game):
    game.start_on_range("reflex", "human", enemy_health=500)
    play = game.top
    game.x11("key", "i")
    assert game.top is play and "No turn" in game.window.notice.text
    game.x11("key", "o")
    game.finish_turn()
    last = Replay.open(play.replay).turn(1)
    assert says(game, last.traces[-1].sentence)
    game.x11("key", "i")
    clock = play.state.status.clock
    assert game.screen == "Inspector" and place(game.top) == (1, 0)
    game.until(lambda: game.top is play)
    assert play.state.status.clock == clock
    game.run(0.5)
    assert play.state.status.clock < clock


def test_the_graph_and_awards_agree_with_the_matchs_own_summary(recorded):
    replay, summary = recorded
    story = Story(replay.briefing)
    for turn in replay.turns:
        story.see(turn.frame(0), (event for _, event in turn.events))
    story.see(turn.frame(turn.ticks - 1), [e.MatchEnded(None)])
    for team, healths in enumerate(story.health_by_turn()):
        after = [sum(unit.health for unit in turn.units if unit.team == team) for turn in summary.turns]
        assert healths == (400, *after)
    best = max(summary.turns, key=lambda turn: turn.damage)
    assert story.awards()[0] == (
        "Shot of the match",
        best.unit,
        f"{best.damage} damage in one turn",
    )


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_stored_replay_of_each_version_plays_to_its_end(game, path):
    replay = Replay.open(path)
    game.watch(replay)
    game.top.speed, game.top.reasons.overlays.shown = 16, set(Overlay)
    game.until(lambda: game.top.playhead.at_end, seconds=0.125, drawing=True)
    assert game.top.state.ending and says(game, replay.turns[-1].traces[-1].sentence)
