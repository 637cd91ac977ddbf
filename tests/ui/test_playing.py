from unittest.mock import Mock

import numpy as np
import pytest

from artillery.replay.rerun import first_difference
from artillery.rules import events as e
from artillery.rules.frames import Pose
from artillery.rules.weapons import arsenal, weapon_index, weapon_names
from artillery.ui.gfx.rect import Rect
from artillery.ui.hud import gauges
from tests.ui.driver import GROUND, SHOOTER, events_of


def test_a_human_plays_a_turn_by_real_keys_and_a_bot_answers(game):
    game.start_on_range("human", "veteran")
    before = game.look()
    for key, seconds in (("Right", 0.5), ("Up", 0.3), ("space", 0.5)):
        game.x11("keydown", key)
        game.run(seconds)
        game.x11("keyup", key)
    game.until(lambda: game.field.state.turn.number == 3 or game.field.state.ending)
    assert not np.array_equal(game.look(), before)

    replay = game.replay()
    mine, answer = replay.turns[:2]
    [shot] = events_of(mine, e.Fired)
    assert (shot.unit, shot.weapon) == (0, weapon_index("bazooka"))
    assert shot.x > SHOOTER + 10
    assert events_of(mine, e.Exploded)
    assert answer.traces
    assert {fired.unit for fired in events_of(answer, e.Fired)} == {1}
    assert first_difference(replay) is None


def test_the_same_keys_give_the_same_match_at_any_frame_rate(game):
    def play(frame_rate):
        game.start_on_range()
        for key, seconds in (("Right", 0.4), ("Up", 0.3), ("Enter", 1), ("Space", 0.5)):
            game.window.key_down(key)
            game.run(seconds, frame_rate)
            game.window.key_up(key)
        game.finish_turn()
        replay = game.replay()
        assert events_of(replay.turns[0], e.Exploded)
        assert first_difference(replay) is None, "with no window, the same commands end the same way"
        return replay.turns[0].record.hash

    assert play(10) == play(60) == play(240)


@pytest.mark.parametrize("name", weapon_names())
def test_every_weapon_can_be_chosen_and_used_by_keyboard_alone(game, name):
    game.start_on_range()
    game.select(name)
    weapon = arsenal()[name]
    if name == "rope":
        game.hold("Up", 0.7)
    if name == "parachute":
        game.tap("Backspace")
        game.run(0.6, frame_rate=10)
    if weapon.homing:
        game.tap("Space")
    game.hold("Space", 0.3)
    game.look()
    assert game.field.state.stocks[0].ammo[weapon_index(name)] == 2


def test_a_click_marks_the_place_under_the_mouse(game):
    game.start_on_range()
    game.select("teleport")
    game.run(3, frame_rate=10)
    x, y = game.field.camera.to_screen(560, GROUND - 40)
    game.x11("mousemove", "--window", game.window._window, round(x), round(y), "click", 1)
    game.run(0.1)
    assert game.worm.x == pytest.approx(560, abs=3)


def test_backspace_jumps_up_and_twice_backflips(game):
    game.start_on_range()
    game.tap("Backspace")
    game.run(0.4)
    assert (game.worm.pose, game.worm.vx) == (Pose.JUMPING, 0)
    game.run(1.5, frame_rate=10)
    game.tap("Backspace", "Backspace")
    assert game.worm.vx * game.worm.facing < 0


def test_two_humans_get_a_hand_over_during_which_the_clock_stands_still(game):
    game.start_on_range("human", "human")
    for team in (0, 1):
        clock = game.field.state.status.clock
        game.run(1, frame_rate=10)
        assert (game.field.state.turn.team, game.field.state.status.clock) == (team, clock)
        game.look()
        game.hold("Space", 0.2)
        assert game.field.state.status.clock < clock
        assert game.worm.charge == 0, "the key that ends the pause does not fire"
        game.tap("Tab", "Left", "Left", "Right", "Down", "Up")
        game.top.focus = -1
        game.tap("Enter")
        game.finish_turn()


def test_the_clock_stops_for_the_pause_menu_but_not_for_the_picker(game):
    game.start_on_range()
    for key, screen, stops in (("P", "Pause", True), ("Tab", "Picker", False)):
        game.tap(key)
        clock = game.field.state.status.clock
        game.run(0.2)
        assert (game.screen, game.field.state.status.clock == clock) == (screen, stops)
        game.tap(key)
        assert game.screen == "Play"


def test_a_match_that_is_left_carries_on_from_the_same_tick(game):
    game.start_on_range()
    game.hold("Down", 0.2)
    game.hold("Space", 0.5)
    game.run(1, frame_rate=10)
    left, path = game.field.state, game.field.replay
    assert not np.array_equal(left.materials, left.first_materials)

    game.window.resume(path)
    game.until(lambda: game.screen == "Play")
    resumed = game.field.state
    assert (resumed.status, resumed.bodies, resumed.stocks) == (left.status, left.bodies, left.stocks)
    assert np.array_equal(resumed.materials, left.materials)


def test_a_rematch_keeps_nothing_from_the_match_before(game):
    game.start_on_range(enemy_at=326, enemy_health=5)
    first = game.field.state
    bodies, stocks = first.bodies, dict(first.stocks)
    game.select("punch")
    game.tap("Space")
    game.window.key_down("Left")
    game.until(lambda: game.screen == "Results")
    assert game.top.winner == 0
    game.look()

    game.choose("Rematch")
    game.until(lambda: game.screen == "Play")
    game.frame()
    second = game.field.state
    assert (second.turn.number, second.ending, second.stocks) == (1, None, stocks)
    assert np.array_equal(second.materials, first.first_materials)
    game.run(0.3)
    assert second.bodies == bodies


def test_frames_keep_coming_while_the_worker_is_busy_and_the_clock_waits(game, monkeypatch):
    game.start_on_range()
    clock, before = game.field.state.status.clock, game.look()
    with monkeypatch.context() as busy:
        busy.setattr(game.window.link, "replies", lambda patience: [])
        for _ in range(50):
            game.window.on_update(0.1)
    assert not np.array_equal(game.look(), before)
    game.frame()
    assert clock - game.field.state.status.clock < 15


def test_team_bars_keep_their_scale_when_a_match_is_taken_up_later(game, monkeypatch):
    game.start_on_range(enemy_health=200)
    state, shares = game.field.state, []
    monkeypatch.setattr(state, "team_healths", lambda: [50, 100])
    monkeypatch.setattr(gauges, "bar", lambda _canvas, _rect, share, _colour: shares.append(share))
    bars = gauges.TeamBars(state)
    bars.update(0)
    bars.draw(Mock(), Rect(0, 0, 1280, 720))
    assert shares == [0.25, 0.5]
