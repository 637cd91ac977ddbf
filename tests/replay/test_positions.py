from artillery.replay.rerun import game_after
from artillery.rules.bodies import remove, spawn
from artillery.rules.frames import Kind
from artillery.rules.props import add_prop
from tests.replay.recorded import Recorded


def test_a_position_in_which_a_tree_has_burnt_out_can_be_taken_up(tmp_path):
    scene = Recorded(tmp_path / "a.replay", players=("idle", "idle"))
    blaze = spawn(scene.world, Kind.BLAZE, 300.0, 240.0, 80)
    add_prop(scene.world, Kind.GRAVE, 400.0, 200.0)
    remove(blaze)
    scene.finish_turn()
    assert game_after(scene.replay(), 1).snapshot().hash == scene.game.snapshot().hash
