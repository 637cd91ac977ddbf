"""What a player is told about a file that is not TOML, is past a limit, or has a key that does nothing."""

from typing import Annotated

import pytest
from msgspec import Meta
from PIL import Image

from ai.cast import Bots
from ai.commanders import load_commander
from artillery.rules.options import MatchOptions
from artillery.rules.schemes import load_scheme
from artillery.rules.staging import stage
from levels.files import BadInput
from levels.level import Level, TerrainSpec, load_level
from levels.maps import build_map
from levels.pictures import as_png
from levels.toml_files import read_toml

GROUND = "shapes = [{ outline = [[0, 300], [900, 300], [900, 400], [0, 400]] }]"
DRAWN = f"[terrain]\nsize = [900, 400]\n{GROUND}\n"
PICTURE = "[terrain]\npicture = 'land.png'\n"
GOAL = "goals = [{ do = 'survive' }]\n"


@pytest.fixture
def path(tmp_path):
    land = Image.new("RGB", (900, 400))
    land.paste("brown", (0, 300, 900, 400))
    land.save(tmp_path / "land.png")
    (tmp_path / "preview.png").write_bytes(as_png(land, preview=True))
    return tmp_path / "typed.toml"


def staged(file, **options):
    return stage(MatchOptions(level=file, worms=1, **options), Bots())


def refusal(path, text, load=load_level):
    path.write_bytes(text.encode())
    with pytest.raises(BadInput) as refused:
        load(str(path))
    file, _, message = str(refused.value).partition(": ")
    assert file == str(path) and message.isprintable() and len(message) < 200
    return message


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        *[(f'picture = "maps\\{name}.png"', "write a path with /") for name in ("cove", "up", "Ur", "ford")],
        *[(f'picture = "{name}"', "write a path with /") for name in (r"\tor", r"a\\b\new", "maps\\")],
        ("style = “forts”", "curly"),
        ('style = "forts”', "curly"),
        ("style = ‘forts’", "curly"),
        ("mirror = True", "true or false"),
        ("mirror = yes # please", "true or false"),
        ("forest = 50%", "50% is 0.5"),
        ("size = [50 %, 9]", "no % sign"),
        ("forest = 0,5", "no comma"),
        ("forest = .5", "a digit before its point"),
        ("sea = 040", "cannot start with 0"),
        ("sea = 40 px", "no unit"),
        ("sea = −4", "plain minus"),
        ("sea =", "the value is missing"),
        ("sea = 4 ; low", "a comment starts with #"),
        ("sea: 40", "key = value"),
        ("style = forts", "text goes in quotes"),
        ("size = 900x400", "text goes in quotes"),
        ('style = "forts', "a quote is not closed"),
        ("style = 'forts", "a quote is not closed"),
        ('style = """forts', "a quote is not closed"),
        ("size = [900 400]", "a comma or a ] is missing"),
        ("shapes = [{ rounding = 1,", "on one line"),
        ("[terrain]", "given twice"),
        ("[my zones]", "a heading"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_line_that_is_not_what_it_seems_is_shown_with_the_cause(path, line, cause, line_end):
    message = refusal(path, line_end.join(["[terrain]", line, "seed = 1"]))
    assert f"line 2: `{line}`: " in message and cause in message


@pytest.mark.parametrize(
    "line", [r'scheme = "rules\fast.toml"', r'teams = [{ player = "elite:ai\rush.toml" }]']
)
def test_every_path_is_checked_for_backslashes(path, line):
    assert f"line 1: `{line}`: between double quotes" in refusal(path, f"{line}\n{DRAWN}")


def test_other_text_may_hold_special_characters(path):
    path.write_text(f'about = "one\\ttwo"\n{DRAWN}')
    assert load_level(str(path)).about == "one\ttwo"


def test_a_line_is_shown_cut_to_the_fault_and_with_nothing_that_a_terminal_would_obey(path):
    assert "1, 1, True, 1" in refusal(path, f"a = [{'1, ' * 999}True{', 1' * 999}]")
    assert r"`sea = \x1b[2J`" in refusal(path, "sea = \x1b[2J")
    assert r"`sea\xa0= 4`: this is a special space" in refusal(path, "sea\xa0= 4")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"name = '{'x' * 81}'", "name: too many characters: it has 81, and the limit is 80"),
        (f"teams = [{'{}, ' * 7}]", "teams: too many entries: it has 7, and the limit is 6"),
        ("director.gates = []", "director.gates: too few entries: it has 0, and needs at least 1"),
        ("mines = [{}]", "mines[0]: `at` is missing"),
        ("mines = [{ at = [1, 2, 3] }]", "mines[0].at: expected a list of 2 numbers, not 3"),
        ("rounds = 1.5", "rounds: expected a whole number, not 1.5"),
        ("rounds = 1e300", "rounds: the number is too large"),
    ],
)
def test_a_limit_is_given_in_plain_words(path, text, message):
    assert refusal(path, f"{text}\n{DRAWN}") == message


@pytest.mark.parametrize(
    ("limit", "words"), [(Meta(ge=1), "of at least 1"), (Meta(gt=0, le=9), "above 0 and")]
)
def test_a_range_may_be_open(path, limit, words):
    message = refusal(path, "a = 0", lambda _: read_toml(path, dict[str, Annotated[int, limit]]))
    assert message.startswith(f"a: 0 is out of range; give a number {words}")


def test_a_whole_number_may_have_a_decimal_point(path):
    path.write_text("version = 1.0\nhealth = 150.0\n[weapons]\nbazooka.ammo = 2.0")
    scheme = load_scheme(str(path))
    assert repr((scheme.health, scheme.weapons["bazooka"].ammo)) == "(150, 2)"
    path.write_text("[terrain]\nseed = 7.0\nsize = [9e2, 400.0]")
    assert load_level(str(path)).terrain == TerrainSpec(seed=7, size=(900, 400))


def ordered(orders):
    return f"soldiers = [{{ at = [400, 200], orders = [{orders}] }}]\n{DRAWN}"


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (
            PICTURE + "mirror = true\nSize = '2560x1280'\nstyle = 'forts'",
            "terrain: `mirror`, `size` and `style`",
        ),
        (PICTURE + "roughness = 0.5", "terrain: `roughness`"),
        (PICTURE + GROUND, "terrain: `shapes`"),
        (PICTURE.replace("land", "preview") + "seed = 3\ntrees = []", "terrain: `seed` and `trees`"),
        (DRAWN + "style = 'island'\nforest = 1", "terrain: `style` and `forest`"),
        ("[terrain]\nplan = false", "terrain: `plan`"),
        (
            "zones = [{ kind = 'cave', outline = [[0, 0], [9, 0], [0, 9]] }]\nterrain.rivers = 1",
            "terrain: `rivers`",
        ),
        ("crates = [{ kind = 'Health', at = [9, 9], weapon = 'bat' }]\n" + DRAWN, "crates[0]: `weapon`"),
        (ordered("{ do = 'seek', at = [9, 9] }"), "soldiers[0].orders[0]: `at`"),
        (ordered("{ do = 'defend', target = 'Bob' }"), "soldiers[0].orders[0]: `target`"),
        (ordered("{ do = 'defend', what = 'crate' }"), "soldiers[0].orders[0]: `what`"),
        (ordered("{ do = 'defend', item = 'mine' }"), "soldiers[0].orders[0]: `item`"),
        (ordered("{ do = 'defend' }, { do = 'seek' }"), "soldiers[0].orders[1]: it"),
        ("goals = [{ do = 'survive', zone = 'cave' }]\n" + DRAWN, "goals[0]: `zone`"),
        ("goals = [{ do = 'reach', zone = 'cave', count = 1 }]\n" + DRAWN, "goals[0]: `count`"),
        ("mode = 'co-op'\ntarget = 3\nsites = []\n" + GOAL + DRAWN, "`mode`, `target` and `sites`"),
        ("unseen = false\n" + DRAWN, "`unseen`"),
        ("unseen = true\nteams = [{}]\n" + GOAL + DRAWN, "`unseen`"),
        ("sites = [{ at = [400, 200] }]\n" + DRAWN, "`sites`"),
        ("target = 3\n" + DRAWN, "`target`"),
        ("target = 3\nmode = 'Co-op'\n" + DRAWN, "`target`"),
    ],
    ids=lambda value: value[:30],
)
def test_a_key_that_would_be_ignored_is_refused(path, text, start):
    assert refusal(path, text, staged).startswith(f"{start} would be ignored, as ")


@pytest.mark.parametrize(("table", "key"), [("Deathmatch", "zeal = 1"), ("co-op", "name = 'A'")])
def test_so_is_one_in_a_commanders_table_for_a_mode(path, table, key):
    message = refusal(path, f"zeal = 2\nname = 'B'\n[modes.{table}]\n{key}", load_commander)
    assert message.startswith(f"modes.{table}: `{key[:4]}` would be ignored")


@pytest.mark.parametrize(
    "text",
    [
        PICTURE + "seed = 3\nsea = 9\ntheme = 'snow'\nplan = false\ntrees = []",
        "rounds = 5\ndirector.gates = [[400, 200]]\n" + DRAWN + "seed = 3",
        "mode = 'keep-away'\ntarget = 3\nsites = [{ at = [400, 200] }]\n" + DRAWN,
        "goals = [{ do = 'survive', at = [400, 200] }]\n" + DRAWN,
        "teams = [{ worms = [{ at = [200, 200], orders = [{ do = 'seek' }] }] }, {}]\n" + DRAWN,
        ordered("{ do = 'defend', rounds = 1 }, { do = 'seek' }"),
    ],
    ids=["picture", "deathmatch", "keep-away", "a goal's marker", "a human's orders", "an order that lapses"],
)
@pytest.mark.parametrize("mode", [None, "deathmatch"])
def test_a_key_that_is_used_or_that_an_option_can_use_is_not(path, text, mode):
    path.write_text(text)
    assert len(staged(str(path), mode=mode).teams) == 2


def test_a_tilde_is_the_home_folder_in_a_name_and_in_a_file(path, monkeypatch):
    home = path.parent
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(home))
    (home / "levels").mkdir()
    (home / "levels/near.toml").write_text("health = 77")
    (home / "far.toml").write_text("health = 88")
    (home / "boss.toml").write_text("caution = 3")
    for scheme, health in (("near.toml", 77), ("~/far.toml", 88)):
        teams = "teams = [{}, { player = 'elite:~/boss.toml' }]"
        (home / "levels/a.toml").write_text(f"scheme = '{scheme}'\n{teams}\nterrain.picture = '~\\land.png'")
        match = staged("~/levels/a.toml")
        assert (match.units[0].health, match.teams[1].player) == (health, f"elite:{home / 'boss.toml'}")
    assert load_commander("~/boss.toml").caution == 3
    assert build_map(Level(terrain=TerrainSpec(picture="~/land.png"))).landscape.materials.shape == (400, 900)


def test_a_tilde_may_start_a_files_name(path):
    picture = (path.parent / "land.png").rename(path.parent / "~root")
    path.write_text("terrain.picture = '~root'")
    assert load_level(str(path)).terrain.picture == str(picture)
