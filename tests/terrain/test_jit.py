"""Compiling and caching, tried on small kernels in a copy of the package."""

import json
import shutil

import pytest

from tests.test_same_everywhere import ROOT, python

ASK = """
import json
from terrain.caller import ask
from terrain.jit import progress
shares = []
progress.watchers.append(shares.append)
print(json.dumps([ask(), shares]))
"""
CALLER = "{}\nfrom terrain.jit import kernel\n@kernel\ndef ask() -> int: return {}()"
CALLEE = "from terrain.jit import {0}\n@{0}\ndef answer() -> int: return {1}"


@pytest.fixture
def install(tmp_path):
    """One kernel that calls another."""
    shutil.copytree(ROOT / "terrain", tmp_path / "one" / "terrain")
    write(tmp_path / "one", "caller", CALLER.format("from terrain.callee import answer", "answer"))
    write(tmp_path / "one", "callee", CALLEE.format("kernel", 7))
    return tmp_path / "one"


def write(install, module, source):
    (install / "terrain" / f"{module}.py").write_text(source)


def ask(install):
    """The answer, and each share of the compiling that was reported."""
    cache = str(install.parent / "cache")
    return json.loads(python("-c", ASK, folder=install, XDG_CACHE_HOME=cache, PYTHONDONTWRITEBYTECODE="1"))


@pytest.mark.parametrize(
    ("importing", "call", "decorator"),
    [
        ("from terrain.callee import answer", "answer", "kernel"),
        ("from terrain import (\n    grid,\n    callee,\n)", "callee.answer", "inner"),
        ("import terrain.callee as there", "there.answer", "inner"),
    ],
)
def test_an_edit_to_a_callee_in_another_file_is_never_run_from_the_cache(install, importing, call, decorator):
    write(install, "caller", CALLER.format(importing, call))
    for answer in (1, 22):
        write(install, "callee", CALLEE.format(decorator, answer))
        assert ask(install)[0] == answer


def test_progress_rises_from_nothing_to_all_and_a_second_install_compiles_nothing(install):
    answer, shares = ask(install)
    assert answer == 7 and shares == sorted(shares)
    assert (shares[0], shares[-2]) == (0, 1) and len(set(shares)) > 3
    assert ask(shutil.copytree(install, install.with_name("two"))) == [7, []]


def test_a_damaged_cache_is_rebuilt(install):
    ask(install)
    flipped, cut = sorted(file for file in (install.parent / "cache").rglob("*") if file.is_file())
    data = bytearray(flipped.read_bytes())
    data[len(data) // 3] ^= 0xFF
    flipped.write_bytes(data)
    cut.write_bytes(cut.read_bytes()[:100])
    answer, shares = ask(install)
    assert answer == 7 and shares
    assert ask(install) == [7, []]


def test_kernels_run_with_nowhere_to_keep_them(install):
    (install.parent / "cache").write_text("a file where the folder should be")
    assert ask(install)[0] == 7


def test_a_function_is_translated_once_whatever_numbers_it_is_given(install):
    write(
        install,
        "caller",
        "from terrain.jit import inner, kernel\n"
        "@inner\ndef twice(number: float) -> float: return 2 * number\n"
        "@kernel\ndef ask() -> float: return twice(1) + twice(2) + twice(0.5)",
    )
    script = (
        "from terrain.caller import ask; from terrain.jit.compiler import listeners\n"
        "listeners.append(lambda function: print(function.__name__)); ask.compile_afresh()"
    )
    assert python("-c", script, folder=install).split() == ["twice", "ask"]
