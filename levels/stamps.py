"""The stamp in a file that the game wrote: what kind of file it is, and a checksum of the rest of it.

It is a comment in the file's own format, so every other program opens the file as usual.
"""

import re
import struct
import zlib
from codecs import BOM_UTF8
from typing import NamedTuple

_STAMP = re.compile(rb"Artillery wrote this ([a-z' ]{1,40}); checksum ([0-9a-f]{8})")
_PNG_END_BYTES = 12


class Stamp(NamedTuple):
    kind: str
    intact: bool
    """Nothing has been changed since."""


def stamped(data: bytes, kind: str) -> bytes:
    """`data` is a PNG, a GIF, an MP4 or TOML."""
    comment, at = _comment(data, f"Artillery wrote this {kind}; checksum {zlib.crc32(data):08x}".encode())
    return b"".join([data[:at], comment, data[at:]])


def read_stamp(data: bytes) -> Stamp | None:
    if not (found := _STAMP.search(data)):
        return None
    comment, _ = _comment(data, found[0])
    if comment.startswith(b"#"):  # editors and version control change these unasked
        data = data.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n")
    return Stamp(found[1].decode(), zlib.crc32(data.replace(comment, b"", 1)) == int(found[2], 16))


def _comment(data: bytes, words: bytes) -> tuple[bytes, int]:
    """The words as a comment in the format of `data`, and the offset at which that belongs."""
    if data.startswith(b"\x89PNG"):
        text = b"Comment\0" + words
        chunk = struct.pack(">I", len(text)) + b"tEXt" + text + struct.pack(">I", zlib.crc32(b"tEXt" + text))
        return chunk, len(data) - _PNG_END_BYTES
    if data.startswith(b"GIF8"):
        return b"!\xfe" + bytes([len(words)]) + words + b"\0", len(data) - 1
    if data.startswith(b"\0") and data[4:8] == b"ftyp":
        return struct.pack(">I", 8 + len(words)) + b"free" + words, len(data)
    return b"# " + words + b"\n", 0
