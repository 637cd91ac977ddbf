"""The replay file: a signature and version, then checksummed chunks. docs/replays.md describes it."""

import struct
import zlib
from collections.abc import Iterator
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from artillery.rules.events import Event
from artillery.rules.options import Briefing, MatchOptions
from artillery.rules.schemes import Scheme
from artillery.rules.snapshot import Snapshot

T = TypeVar("T")

VERSION = 1
SIGNATURE = b"ARTILLERY REPLAY"
SUFFIX = ".replay"
MAX_FILE_BYTES = 1024**3
MAX_CHUNK_BYTES = 400 * 1024**2
MAX_EXPANSION = 200
"""A file's chunks may unpack to this many times its size, or to `MAX_CHUNK_BYTES`, whichever is more."""

_START = struct.Struct("<16sH")
_CHUNK = struct.Struct("<III")
"""The length, the checksum of the length and the checksum of the contents."""

Small = Annotated[int, Meta(ge=-(2**31), lt=2**31)]


class Branch(Struct, frozen=True):
    """A team changed hands."""

    turn: int
    team: int
    former_player: str


class Header(Struct, frozen=True):
    options: MatchOptions
    briefing: Briefing
    scheme: Scheme
    wind: Annotated[float, Meta(ge=-1, le=1)] | None
    start: Snapshot
    branches: list[Branch] = []


class TurnRecord(Struct, frozen=True):
    """From one worm's first tick up to the next one's. Ticks count from 0 in each turn."""

    ticks: Annotated[int, Meta(ge=1, le=200_000)]
    commands: list[tuple[int, Small, Small, Small, Small]]
    """The tick, then the command."""
    events: list[tuple[int, Event]]
    frames: bytes
    """Through zlib: each tick's number of sprites, each tick's status, then all the sprites."""
    end: Snapshot | None
    """None for a turn that was broken off by closing the game."""
    hash: str
    memories: list[bytes]
    """What the soldiers and each team's bot remembered at the end."""


def start_of_file() -> bytes:
    return _START.pack(SIGNATURE, VERSION)


def chunk(record: Header | TurnRecord) -> bytes:
    packed = zlib.compress(msgspec.msgpack.encode(record))
    return _CHUNK.pack(len(packed), _checksum_of_length(len(packed)), zlib.crc32(packed)) + packed


def _checksum_of_length(length: int) -> int:
    """It tells a damaged length from a file that was cut short."""
    return zlib.crc32(length.to_bytes(4, "little"))


def chunks(data: bytes) -> Iterator[tuple[bytes, int]]:
    """Each whole chunk, unpacked, with the offset at which it ends. Raises ValueError at damage."""
    if len(data) < _START.size or not data.startswith(SIGNATURE):
        raise ValueError("not a replay")
    version = _START.unpack_from(data)[1]
    if version < 1:
        raise ValueError(f"damaged at byte {len(SIGNATURE)}")
    if version > VERSION:
        raise ValueError(f"a version {version} replay needs a newer game; this one reads version {VERSION}")
    offset, allowance = _START.size, max(MAX_CHUNK_BYTES, MAX_EXPANSION * len(data))
    while offset + _CHUNK.size <= len(data):
        length, length_checksum, checksum = _CHUNK.unpack_from(data, offset)
        packed = data[offset + _CHUNK.size : offset + _CHUNK.size + length]
        if length_checksum != _checksum_of_length(length):
            raise ValueError(f"damaged at byte {offset}")
        if len(packed) < length:
            return
        if zlib.crc32(packed) != checksum:
            raise ValueError(f"damaged at byte {offset}")
        offset += _CHUNK.size + length
        unpacked = inflate(packed, min(allowance, MAX_CHUNK_BYTES))
        allowance -= len(unpacked)
        yield unpacked, offset


def inflate(packed: bytes, limit: int) -> bytes:
    stream = zlib.decompressobj()
    try:
        unpacked = stream.decompress(packed, limit + 1)
    except zlib.error:
        raise ValueError("damaged data") from None
    if len(unpacked) > limit:
        raise ValueError("it unpacks to more than the limit")
    return unpacked


def decode(data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.msgpack.decode(data, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(f"damaged data: {error}") from None
