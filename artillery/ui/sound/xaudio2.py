"""Keeps Windows' sound engine from crashing or hanging the game. This can be imported only there.

When the last device goes, pyglet destroys the engine under the channels that use it. It also makes the
engine's own thread wait for two locks, either of which can be left held. `.ci/windows` tests all this.
"""

import threading
from typing import Any

import pyglet
from pyglet.libs.win32 import com
from pyglet.media.drivers.xaudio2.lib_xaudio2 import IXAudio2EngineCallback


class Alarm(com.COMObject):
    """Stands in for pyglet's callbacks, which hold a lock and print a traceback."""

    _interfaces_ = (IXAudio2EngineCallback,)
    raised = False

    def OnProcessingPassStart(self) -> None: ...  # noqa: N802

    def OnProcessingPassEnd(self) -> None: ...  # noqa: N802

    def OnCriticalError(self, _code: int) -> None:  # noqa: N802
        self.raised = True


class Engine:
    def __init__(self, driver: Any) -> None:
        self._driver, self._alarm = driver, Alarm()  # type: ignore[no-untyped-call]
        pyglet.clock.unschedule(driver._check_state)
        driver._xaudio2.UnregisterForCallbacks(driver._engine_callback)
        driver._xaudio2.RegisterForCallbacks(self._alarm)
        driver._engine_callback, driver.lock = self._alarm, threading.Lock()

    @property
    def stopped(self) -> bool:
        return bool(self._alarm.raised or self._driver._dead or not self._driver._xaudio2)

    def restart(self) -> None:
        """It stays stopped if there is still no device. No channel may be open."""
        driver = self._driver
        try:
            driver._delete_driver()
            self._alarm.raised = False
            if not driver._dead:
                driver._create_xa2()
        except (OSError, ImportError):  # the new device has gone too, or is not ready
            self._alarm.raised = True


def free_buffers_without_waiting(feeder: Any) -> None:
    """pyglet's handler waits for the thread that feeds the channel, which may be waiting for the engine."""
    buffers = feeder._audio_data_in_use
    feeder._xa2_source_voice._callback.on_buffer_end = lambda _: buffers.popleft()
