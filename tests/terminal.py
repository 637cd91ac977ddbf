"""The command line, run in this process."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

import main


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


def run(*words):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", "backslashreplace") for _ in range(2))
    typed = patch.object(sys, "argv", ["artillery-game", *map(str, words)])
    with typed, redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as exit:
        main.main()
    return Outcome(exit.value.code, *(stream.detach().getvalue().decode() for stream in (out, err)))


def refusal(*words):
    """The one line that bad input must be answered with."""
    code, _, err = run(*words)
    assert code == 2 and err.startswith("Error: ") and err.count("\n") == 1, err
    return err


def contents(folder):
    """All that is in a folder, to show that a command left it alone."""
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
