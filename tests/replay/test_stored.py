"""A replay of each format version, as the game of its day wrote it. They are never made again."""

import json
from pathlib import Path

import pytest

from artillery.replay.format import VERSION
from artillery.replay.reader import Replay
from artillery.replay.rerun import first_difference
from artillery.rules.events import Reshaped, SoldierChanged
from terrain.stored import unpack

STORED = [Path(__file__).parent / "stored" / f"version-{number}.replay" for number in range(1, VERSION + 1)]


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_it_still_verifies(path):
    assert first_difference(Replay.open(path)) is None


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_it_still_opens_and_inspects_whole(cli, path):
    replay = Replay.open(path)
    kinds = {type(event) for turn in replay.turns for _, event in turn.events}
    assert replay.finished and {Reshaped, SoldierChanged} <= kinds
    assert replay.land_after(len(replay.turns)).materials.sum() < unpack(replay.briefing.land)[0].sum()
    for turn in replay.turns:
        assert turn.began.unit in turn.frame(0).sprites["id"] and len(turn.frame(turn.ticks - 1).sprites)
        facts = json.loads(cli("explain", path, "--turn", turn.number, "--json")[1])
        assert facts["candidates"][0]["terms"] and facts["places"] and facts["tree"]
