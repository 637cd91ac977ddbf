"""Loads arcade, and says what to do on each platform if it cannot draw."""

import importlib
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pyglet

from levels.files import BadInput

DEBIAN_PACKAGES = "libgl1 libegl1 libgl1-mesa-dri libx11-6 libxrender1 libfontconfig1 libfreetype6"


def graphics_advice() -> str:
    if sys.platform == "win32":
        return "Install the newest driver from the maker of your graphics card."
    if sys.platform == "darwin":
        return "Start the game from Terminal on the Mac's own desktop; a virtual machine may have no OpenGL."
    if shutil.which("apt-get"):
        return f"To install what it needs: sudo apt-get install {DEBIAN_PACKAGES}"
    return "Install your system's packages for Mesa (OpenGL and EGL), libX11, libXrender and fontconfig."


def load_arcade() -> None:
    """That opens the sound device, and Linux's sound libraries print errors for any that are absent."""
    pyglet.options.debug_gl = False  # it doubles the cost of every call
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    terminal = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        importlib.import_module("arcade")
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)


@contextmanager
def opening_graphics(job: str, otherwise: str = "") -> Iterator[None]:
    """Loads arcade for a block that opens a window. If that cannot be done, the player is told why."""

    def refusal(cause: str, advice: str) -> BadInput:
        return BadInput(" ".join(filter(None, [f"cannot {job}: {cause.rstrip('.')}.", otherwise, advice])))

    try:
        load_arcade()
    except (ImportError, AttributeError) as error:  # the second is how pyglet finds libXrender missing
        raise refusal(str(error), graphics_advice()) from None
    from arcade import NoOpenGLException
    from pyglet.gl import ConfigException, ContextException
    from pyglet.gl.lib import MissingFunctionException  # Windows with no driver has OpenGL 1.1
    from pyglet.window import WindowException

    try:
        yield
    except (NoOpenGLException, ConfigException, ContextException, MissingFunctionException, WindowException):
        raise refusal("it needs OpenGL 3.3", graphics_advice()) from None
    except Exception as error:
        # Its class can be imported only where there is X11.
        if type(error).__name__ != "NoSuchDisplayException":
            raise
        raise refusal("there is no display", "") from None
