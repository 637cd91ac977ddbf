"""Any level, scheme or commander is refused in one line that names it, or else plays."""

import tomllib
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

import main
from ai.commanders import Strategy, load_commander
from artillery.rules.modes.catalogue import modes
from artillery.rules.options import MODES
from artillery.rules.ranks import ranks
from artillery.rules.schemes import Scheme, Supply, load_scheme, scheme_names
from artillery.rules.weapons import weapon_names
from levels.files import BadInput
from levels.level import Level, TeamSpec, TerrainSpec, load_level
from levels.themes import theme_names
from tests.fuzz.strategies import documents, mangled, mutated
from tests.terminal import run

ROOT = Path(main.__file__).parent
SAMPLES = [
    (load_level, ROOT / "levels/builtin/beachhead.toml"),
    (load_level, ROOT / "levels/builtin/academy/8-sneaking.toml"),
    (load_scheme, ROOT / "artillery/rules/schemes/classic.toml"),
    (load_commander, ROOT / "ai/content/commanders/turtle.toml"),
]
SMALL = ("--size", "900x500", "--worms", 2, "--seed", 3)

WEAPONS = st.sampled_from(weapon_names())
RANKS = st.sampled_from([*ranks()])
ON_THE_GROUND = st.tuples(st.integers(60, 840), st.integers(-50, 300))
ANYWHERE = st.tuples(*[st.sampled_from([-32768, -1, 0, 450, 499.5, 900, 65536])] * 2)
PLACES = st.integers(0, 9).flatmap(lambda roll: ANYWHERE if roll == 9 else ON_THE_GROUND)
OUTLINES = st.lists(ON_THE_GROUND | ANYWHERE, min_size=3, max_size=5)
GROUND = {"outline": [[20, 380], [880, 380], [880, 500], [20, 500]]}


def plays_or_is_refused(path, document, *options):
    path.write_text(tomli_w.dumps(document), "utf-8")
    replay = path.with_suffix(".replay")
    code, _, err = run("match", *options, "--turns", 3, "--replay", replay)
    if code:
        assert code == 2 and path.name in err and err.count("\n") == 1, err
    else:
        assert run("replay", replay, "--verify").code == 0
    return code == 0


@pytest.mark.parametrize(("load", "sample"), SAMPLES, ids=[sample.stem for _, sample in SAMPLES])
@settings(max_examples=60)
@given(data=st.data())
def test_a_damaged_file_loads_or_is_refused_by_name(folder, load, sample, data):
    reworded = mutated(tomllib.loads(sample.read_text("utf-8"))).map(tomli_w.dumps).map(str.encode)
    (folder / "typed.toml").write_bytes(data.draw(reworded | mangled(sample.read_bytes())))
    try:
        load(str(folder / "typed.toml"))
    except BadInput as error:
        assert str(error).startswith(f"{folder / 'typed.toml'}: ")


@settings(max_examples=10)
@given(
    documents(Scheme, weapons=st.dictionaries(WEAPONS, documents(Supply))),
    st.sampled_from(MODES),
)
def test_every_scheme_within_the_limits_plays(folder, scheme, mode):
    path, teams = folder / "scheme.toml", ("--team", "veteran:boom", "--team", "reflex")
    assert plays_or_is_refused(path, scheme, *teams, *SMALL, "--scheme", path, "--mode", mode)


STRATEGIES = documents(
    Strategy, modes=None, name=None, weapons=st.dictionaries(WEAPONS, st.sampled_from([-100, 0, 100]))
)


@settings(max_examples=10)
@given(STRATEGIES, st.dictionaries(st.sampled_from(MODES), STRATEGIES, max_size=1), st.sampled_from(MODES))
def test_every_commander_within_the_limits_plays(folder, commander, by_mode, mode):
    by_mode.get("deathmatch", {}).pop("zeal", None)
    path = folder / "commander.toml"
    options = ("--team", f"elite:{path}", "--team", "reflex", "--mode", mode, "--scheme", "chaos")
    assert plays_or_is_refused(path, commander | {"modes": by_mode}, *options, *SMALL)


def lapsing(orders):
    return [order | {"rounds": 1} for order in orders[:-1]] + orders[-1:]


def without_idle_keys(level):
    """Or nearly every level would be refused before it is played."""
    mode, idle = modes()[level.get("mode", "deathmatch")], set()
    if level.get("goals"):
        idle |= {"mode", "target", "sites"}
    if not (level.get("goals") and level.get("soldiers")):
        idle.add("unseen")
    idle |= {key for key, used in (("sites", mode.site), ("target", mode.target)) if not used}
    for crate in level.get("crates", []):
        if crate["kind"] == "health":
            crate.pop("weapon", None)
    return {key: value for key, value in level.items() if key not in idle}


def levels():
    orders = st.one_of(
        st.fixed_dictionaries({"do": st.sampled_from(["move", "defend"]), "at": PLACES | ANYWHERE}),
        st.just({"do": "seek"}),
        st.fixed_dictionaries({"do": st.just("use"), "item": WEAPONS}, optional={"at": PLACES | ANYWHERE}),
        st.fixed_dictionaries(
            {"do": st.just("interact"), "what": st.just("crate")}, optional={"at": ANYWHERE}
        ),
    )
    common = {"at": PLACES, "outline": OUTLINES, "orders": st.lists(orders, max_size=2).map(lapsing)}
    team = documents(
        TeamSpec, player=None, ammo=st.dictionaries(WEAPONS, st.sampled_from([0, 1, 9999])), **common
    )
    players = st.sampled_from(["idle", "reflex", "veteran", "elite:rush"])
    terrain = documents(
        TerrainSpec,
        picture=None,
        size=None,
        sea=st.integers(0, 130),
        seed=st.integers(0, 99),
        **dict.fromkeys(("plan", "style", "roughness", "forest", "rivers", "mirror")),
        theme=st.sampled_from(theme_names()),
        outline=OUTLINES,
    ).map(lambda table: table | {"size": "900x500", "shapes": [*table.get("shapes", []), GROUND]})
    soldier = st.fixed_dictionaries({"at": PLACES, "kind": RANKS, "orders": common["orders"]})
    goal = st.fixed_dictionaries({"do": st.sampled_from(["reach", "destroy", "survive"]), "at": ANYWHERE})
    rest = documents(
        Level,
        terrain=terrain,
        teams=None,
        soldiers=st.lists(soldier, max_size=3),
        goals=st.lists(goal, max_size=1),
        scheme=st.sampled_from(scheme_names()),
        mode=st.sampled_from(MODES),
        weapon=WEAPONS,
        kinds=st.lists(RANKS, min_size=1, max_size=12),
        gates=st.lists(PLACES | ANYWHERE, min_size=1, max_size=2),
        **common,
    )
    teams = st.lists(st.builds(lambda t, p: t | {"player": p}, team, players), min_size=2, max_size=3)
    return st.builds(lambda level, teams: level | {"teams": teams}, rest, teams).map(without_idle_keys)


@given(levels())
def test_any_level_plays_or_is_refused_by_name(folder, level):
    plays_or_is_refused(folder / "level.toml", level, "--level", folder / "level.toml", "--seed", 1)
