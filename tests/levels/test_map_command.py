import json

import numpy as np
import pytest
import typer
from PIL import Image, ImageDraw
from typer.testing import CliRunner

from artillery.cli.maps import map_command
from levels.files import BadInput
from levels.level import Level, TerrainSpec, ZoneSpec, load_level
from levels.maps import build_map
from levels.plans import COLOURS
from levels.saving import save_map
from levels.styles import style_names
from levels.walls import back_wall
from terrain.materials import Material
from tests.terminal import contents

SMALL = (1200, 640)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    app = typer.Typer()
    app.command()(map_command)

    def run(arguments):
        return json.loads(
            CliRunner().invoke(app, [*arguments.split(), "--json"], catch_exceptions=False).stdout
        )

    return run


def reloaded(map, path):
    return build_map(load_level(str(save_map(map, path))))


def test_the_report_describes_the_map_and_its_preview_imports_as_the_same_map(run):
    report = run("--seed kelp --style Valley --size 1200x640 --zones --out René/a.png")
    assert report["size"] == list(Image.open("René/a.png").size) == list(SMALL)
    assert {"beach", "river", "forest"} <= set(report["zones"])
    assert len(report["spawns"]) == 8
    assert run("--map René/a.png --out b.png") == report | {"level": "b.toml"}


@pytest.mark.parametrize("style", style_names())
def test_a_saved_map_plays_back_the_same(tmp_path, style):
    map = build_map(Level(terrain=TerrainSpec(style=style, seed=8, size=SMALL)))
    copy = reloaded(map, tmp_path / "Черви v1.2.png")
    assert (copy.landscape.dump(), copy.theme, copy.seed) == (map.landscape.dump(), map.theme, map.seed)


def test_listed_zones_are_saved_too(tmp_path):
    zones = [
        ZoneSpec(kind, [(x, 0), (x + 300, 0), (x + 300, 640), (x, 640)])
        for kind, x in (("beach", 0), ("forest", 400), ("river", 800))
    ]
    map = build_map(Level(terrain=TerrainSpec(size=SMALL), zones=zones))
    assert reloaded(map, tmp_path / "a.png").landscape.dump() == map.landscape.dump()


@pytest.mark.parametrize("colour", ["white", "red"])
def test_an_import_is_saved_with_its_art_and_its_rock(tmp_path, colour):
    for name, fill in (("map.png", "green"), ("mask.png", colour)):
        image = Image.new("RGBA", (300, 200))
        ImageDraw.Draw(image).ellipse((20, 150, 280, 300), fill)
        image.save(tmp_path / name)
    map = build_map(Level(terrain=TerrainSpec(picture=str(tmp_path), sea=10)))
    copy = reloaded(map, tmp_path / "kept/a.png")
    assert copy.landscape.dump() == map.landscape.dump()
    assert np.array_equal(copy.art, map.art)


def test_a_saved_map_can_be_edited_in_a_paint_program(tmp_path):
    map = build_map(Level(terrain=TerrainSpec(seed=8, size=SMALL)))
    level_file, tree = save_map(map, tmp_path / "a.png"), map.landscape.trees[0]
    plan = Image.open(tmp_path / "a.land.png")
    ImageDraw.Draw(plan).rectangle((10, 10, 60, 30), tuple(channel + 9 for channel in COLOURS[Material.ROCK]))
    ImageDraw.Draw(plan).circle((tree.x, tree.y), 12, "black")
    plan.save(tmp_path / "a.land.png")

    edited = build_map(load_level(str(level_file))).landscape
    assert edited.materials[20, 30] == Material.ROCK
    assert edited.trees == map.landscape.trees[1:]


def test_a_saved_map_is_replaced_until_a_player_adds_to_it(run, tmp_path):
    for seed in (1, 2):
        run(f"--seed {seed} --size 640x320 --out a.png")
    assert load_level("a.toml").terrain.seed == 2
    with (tmp_path / "a.toml").open("a") as file:
        file.write("[[mines]]\nat = [5, 5]\n")
    with pytest.raises(BadInput, match=r"a\.toml: it has been changed"):
        run("--size 640x320 --out a.png")


def test_a_land_picture_that_was_painted_on_is_not_replaced(run, tmp_path):
    run("--size 640x320 --out a.png")
    Image.new("RGB", (640, 320), "grey").save("a.land.png")
    with pytest.raises(BadInput, match=r"a\.land\.png: it exists, and may be your own"):
        run("--size 640x320 --out a.png")
    assert Image.open("a.land.png").getpixel((0, 0)) == (128, 128, 128)


def test_no_sliver_of_sky_shows_between_soil_and_rock():
    materials = np.zeros((400, 400), np.uint8)
    materials[200:] = Material.SOIL
    materials[204:210, 100:300] = Material.AIR
    assert np.array_equal(back_wall(materials), np.indices(materials.shape)[0] >= 200)


def test_a_contact_sheet_shows_a_run_of_seeds(run):
    report = run("--seed 7 --count 4 --size 640x320 --out sheet.png")
    assert [map["seed"] for map in report["maps"]] == [7, 8, 9, 10]
    assert Image.open("sheet.png").size == (1284, 644)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--out a.jpg", "must end in .png"),
        ("--out a.png --style cavrn", "did you mean 'cavern'"),
        ("--out a.png --theme lunar", "unknown theme"),
        ("--out a.png --forest nan", "from 0 to 1"),
        ("--out a.png --map b.png --size 800x600", "--size is for generated maps"),
        ("--out a.png --level the-ford --style forts", "comes from the shapes in the-ford"),
        ("--out a.png --level the-ford --map b.png", "give only one"),
        ("--out b.png --map b.png", "b.png: this command reads it"),
        ("--out a.png --map a.land.png", "a.land.png: this command reads it"),
        ("--out mine.png --size 640x320", "mine.toml: it exists, and may be your own"),
    ],
)
def test_a_refusal_writes_nothing(run, tmp_path, arguments, message):
    (tmp_path / "mine.toml").write_text("[terrain]")
    picture = Image.new("RGBA", (300, 200))
    picture.paste("green", (0, 150, 300, 200))
    for name in ("a.land.png", "b.png"):
        picture.save(tmp_path / name)
    before = contents(tmp_path)
    with pytest.raises(BadInput, match=message):
        run(arguments)
    assert contents(tmp_path) == before
