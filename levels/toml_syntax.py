"""Parsing TOML, and saying in a player's words why a line is not TOML."""

import re
import tomllib
from typing import Any

from levels.files import BadInput, printable

MAX_NESTING = 32
TOO_DEEP = f"nested more than {MAX_NESTING} deep"
BACKSLASH = "between double quotes, \\ starts a special character; write a path with / instead"
_SHOWN = 70

# The parser's cost grows with the square of a dotted key's length, so those are refused before it starts.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_ENDLESS_KEY = re.compile(rf"(?:\.{_KEY_PART}){{{MAX_NESTING}}}")

_CURLY = "[“”„‘’‚«»]"
_OPEN_QUOTE = r"(Illegal character '\\n'|Found invalid character '\\n'|Expected \"'|Unterminated)"
_CAUSES = (
    # How the parser's complaint starts, what is before the place where it stopped, and what is after.
    ("Unescaped|Invalid hex|Escaped character", "", "", BACKSLASH),
    (_OPEN_QUOTE, r'\\"[^"]*', "", BACKSLASH),
    (_OPEN_QUOTE, f"{_CURLY}.*", "", 'these quotes are curly; type straight ones, "'),
    ("", "", _CURLY, 'these quotes are curly; type straight ones, "'),
    (_OPEN_QUOTE, "", "", "a quote is not closed"),
    ("Cannot|Duplicate", "", "", "this is given twice"),
    ("", "", r"[^\S \t]", "this is a special space, as web pages have; type a plain one"),
    ("Invalid statement", "", "```", "this line only frames an example; delete it and the closing one"),
    ("", "", r"[\x00-\x08\x0e-\x1f\x7f\u200b-\u200f\ufeff]", "delete the invisible character"),
    ("", "", r"[−–—]\d", "this is a dash; type a plain minus, -"),
    ("Invalid statement|Expected newline", "", ";|//", "a comment starts with #"),
    (
        "Invalid value",
        "",
        r"(?i:true|false|yes|no|on|off)\s*($|[,}#])",
        "write true or false, in lower case",
    ),
    ("", r"\d\s*", "%", "a number takes no % sign; 50% is 0.5 where the range is 0 to 1, and otherwise 50"),
    ("Expected newline", r"\d", r",\d", "a number takes no comma; write 0.5 or 1000, and a list as [1, 2]"),
    ("Invalid value", "", r"[-+]?\.\d", "a number needs a digit before its point, as in 0.5"),
    ("Expected newline|Unclosed", r"(?<![\w.])0", r"\d", "a number cannot start with 0"),
    ("Expected newline|Unclosed", r"\d\s*", r"[^\W\d]", "a number takes no unit, and text goes in quotes"),
    ("Invalid value", r"=\s*", "$|#", "the value is missing"),
    ("Invalid value", "", r"[\w~/\\.]", 'text goes in quotes, as in "island"'),
    (
        "Expected '='|Invalid statement",
        "",
        "",
        "expected key = value, with no spaces in the key",
    ),
    ("Expected ']", "", "", "a heading is written [name] or [[name]], with no spaces in the name"),
    ("Unclosed array", "", "", "a comma or a ] is missing, here or on the line before"),
    ("Unclosed inline|Invalid initial", "", "", "write { key = value, key = value } on one line"),
    ("Expected newline", "", "", "there is more after the value; give each key a line of its own"),
    ("Invalid value", "", "", 'expected a number, "text", true, false, a [list] or a { table }'),
)


class BadLine(BadInput):
    """A fault that is shown with its line."""

    def __init__(self, text: str, index: int, cause: str) -> None:
        self.number, (before, after) = text.count("\n", 0, index) + 1, _line_around(text, index)
        before = before if len(before) <= _SHOWN // 2 else "…" + before[-_SHOWN // 2 :]
        line = (before + after).replace("\t", " ").strip(" ")
        line = line if len(line) <= _SHOWN else line[:_SHOWN] + "…"
        super().__init__(f"line {self.number}: `{printable(line)}`: {cause}")


def parse(text: str) -> dict[str, Any]:
    if _ENDLESS_KEY.search(text):
        raise BadInput(TOO_DEEP)
    text = text.replace("\r\n", "\n") + "\n"
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BadInput(TOO_DEEP) from None
    except tomllib.TOMLDecodeError as error:
        complaint, _, place = str(error).rpartition(" (at ")
        index = _index_of(place, complaint, text)
        raise BadLine(text, index, _cause(complaint, *_line_around(text, index))) from None
    except ValueError:
        raise BadInput("a number has too many digits") from None


def _index_of(place: str, complaint: str, text: str) -> int:
    """The parser reads on to the end in search of a closing quote, so that fault is put at the open one."""
    if numbers := re.findall(r"\d+", place):
        line, column = map(int, numbers)
        return sum(len(each) + 1 for each in text.split("\n")[: line - 1]) + column - 1
    if re.match(_OPEN_QUOTE, complaint):
        quote = complaint.split('"')[1] if complaint.startswith("Expected") else '"""'
        return text.index("\n", max(text.rfind(quote), 0))
    return len(text.rstrip())


def _line_around(text: str, index: int) -> tuple[str, str]:
    return text[:index].rpartition("\n")[2], text[index:].partition("\n")[0].removesuffix("\r")


def _cause(complaint: str, before: str, after: str) -> str:
    before = before[-_SHOWN:]
    for complained, behind, ahead, cause in _CAUSES:
        if re.match(complained, complaint) and re.search(f"{behind}$", before) and re.match(ahead, after):
            return cause
    return printable(complaint[:80])
