"""A replay with good checksums and any contents is read or refused by every command."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from artillery.replay.format import chunk, start_of_file
from artillery.replay.reader import Replay
from tests.fuzz.strategies import JUNK, mangled, mutated
from tests.terminal import run


def plain(record):
    return msgspec.msgpack.decode(msgspec.msgpack.encode(record))


@pytest.fixture(scope="module", params=["deathmatch", "co-op"])
def records(request, folder):
    path = folder / f"{request.param}.replay"
    options = ("--size", "900x500", "--worms", 2, "--seed", 3, "--turns", 3, "--mode", request.param)
    assert run("match", "--team", "rookie", "--team", "reflex", *options, "--replay", path).code == 0
    replay = Replay.open(path)
    return [plain(replay.header), *(plain(turn.record) for turn in replay.turns)]


@settings(max_examples=20)
@given(data=st.data())
def test_no_command_is_led_astray(folder, records, data):
    records, path = list(records), folder / "odd.replay"
    number = data.draw(st.integers(0, 2))
    if number and data.draw(st.integers(0, 5)) == 5:
        memories = list(records[number]["memories"])
        mind = data.draw(st.integers(0, 1))
        reworded = mutated({"all": msgspec.msgpack.decode(memories[mind])}).map(lambda each: each.get("all"))
        memories[mind] = data.draw(reworded.map(msgspec.msgpack.encode) | mangled(memories[mind]))
        records[number] = records[number] | {"memories": memories}
    else:
        records[number] = data.draw(mutated(records[number], JUNK | st.sampled_from([None, b""])))
    path.write_bytes(b"".join([start_of_file(), *map(chunk, records)]))
    for command, *options in (
        ("explain", "--turn", max(number, 1)),
        ("replay", "--verify"),
        ("what-if", "--turn", number + 1, "--player", "rookie"),
        ("review",),
    ):
        code, _, err = run(command, path, *options)
        assert code in (0, 1) or (code == 2 and path.name in err and err.count("\n") == 1), err
