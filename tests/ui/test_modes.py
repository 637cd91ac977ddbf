"""What the window shows of soldiers, modes and the Academy."""

from artillery.rules.options import MatchOptions
from artillery.ui.controls.keys import Action
from artillery.ui.settings import SettingsFile
from levels.level import TerrainSpec


def test_a_lesson_names_the_players_own_keys_and_its_pass_is_saved(game):
    game.window.bindings.rebind(Action.LEFT, "J")
    game.window.show_title()
    game.choose("Academy")
    game.choose("Moving")
    game.until(lambda: game.screen == "Play")
    game.frame()
    assert "Walk to the marker with [J] and [Right]." in game.words()

    game.start(MatchOptions(level="7-zones"))
    game.window.key_down("J")
    game.until(lambda: game.field.state.contest.goals_met)
    game.window.key_up("J")
    game.window.key_down("Right")
    game.until(lambda: game.screen == "Results")
    game.window.key_up("Right")
    assert {"Mission accomplished!", "4 of 4 goals met", "Next lesson"} <= game.words()
    assert SettingsFile(game.window.settings_file.path).settings.levels_won == ["7-zones"]


def test_the_mode_chosen_in_set_up_is_played_and_its_score_shown(game):
    game.window.settings.setup = MatchOptions(
        teams=["human", "idle"], worms=1, terrain=TerrainSpec(size=(1200, 600))
    )
    game.window.show_title()
    game.choose("Set up a match")
    game.choose("Mode")
    game.choose("Start")
    game.until(lambda: game.screen == "Play")
    game.frame()
    assert {"Capture the flag", "0/2", "Round 1 of 20"} <= game.words()


def test_a_soldier_shows_its_kind_its_mood_and_its_cone(game):
    game.start(MatchOptions(level="4-cover"))
    game.run(2)
    game.field.camera.look_at(700, 400)
    game.run(1)
    assert {"Sniper", "!"} <= game.words()
    with_cone = game.look().copy()
    game.field.state.sensed.clear()
    assert (game.look() != with_cone).any(axis=2).sum() > 500
