"""The position between two turns as plain data, which is also what is hashed.

Every field of every record is stored under its name, and fields that are zero are left out. So a new field
cannot be forgotten, and adding one leaves old snapshots and their hashes good.
"""

import hashlib
from typing import Any

from msgspec import Struct, field, msgpack

from artillery.rules.modes.contest import Contest


class Order(Struct):
    """Where the match has got to."""

    last_worms: list[int]
    """For each team, the unit that moved last."""
    turn: int = 0
    team: int = -1
    """The team whose turn it is, or whose turn is next."""
    sudden_death: bool = False
    over: bool = False
    winner: int | None = None
    land_checksum: int = 0
    """Of every change to the land so far."""
    contest: Contest = field(default_factory=Contest)


class Snapshot(Struct, frozen=True):
    order: Order
    state: dict[str, Any]
    bodies: dict[str, Any]

    @property
    def hash(self) -> str:
        return hashlib.sha256(msgpack.encode(self, order="sorted")).hexdigest()[:16]
