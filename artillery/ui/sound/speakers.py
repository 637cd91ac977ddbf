"""Sends sounds to the device through pyglet, which does not expect a device to go away."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyglet import media
from pyglet.media.codecs.base import AudioData, AudioFormat

from artillery.ui.sound.synth import RATE

Recording = NDArray[np.int16]
Balance = tuple[float, float]
"""How much of a sound goes to the left, and to the right."""

STEREO = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)

if _XAUDIO2 := getattr(media.get_audio_driver(), "_xa2_driver", None):
    from artillery.ui.sound import xaudio2


class Track(media.Source):
    """A recording that goes round and round, or else is followed by silence.

    It never ends, because pyglet leaves a gap when it starts a source again. It is in stereo, because each
    driver places a single channel in its own way, and PulseAudio's not at all.
    """

    def __init__(self, recording: Recording, balance: Balance, loop: bool) -> None:
        self.audio_format: Any = STEREO
        self._recording, self._balance, self._loop = recording, balance, loop
        self._position = 0

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0) -> AudioData:
        stereo = np.zeros((num_bytes // STEREO.bytes_per_frame, 2), np.int16)
        start, self._position = self._position, self._position + len(stereo)
        if self._loop:
            mono = self._recording[np.arange(start, self._position) % len(self._recording)]
        else:
            mono = self._recording[start : self._position]
        for side, share in enumerate(self._balance):
            stereo[: len(mono), side] = mono * share
        return AudioData(stereo.tobytes(), stereo.nbytes)


class Channel(media.Player):
    """Plays one track. Once its device has failed it is `broken`, and does nothing."""

    broken = False

    def __init__(self, track: Track, volume: float) -> None:
        super().__init__()
        self.volume = volume
        with self._guarded():
            self.queue(track)
            self.play()

    def set_volume(self, volume: float) -> None:
        if volume != self.volume and not self.broken:
            with self._guarded():
                self.volume = volume

    def delete(self) -> None:
        with self._guarded():
            super().delete()
        self._audio_player = None

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception:  # each driver has errors of its own, and failed assertions besides
            self.broken = True

    def _create_audio_player(self) -> None:
        super()._create_audio_player()
        feeder: Any = self._audio_player
        # To keep time with a video, pyglet would drop or repeat samples, which is heard as a click.
        feeder.get_audio_time_diff = lambda _: (0, False)
        # One thread feeds every channel, and an error would end it.
        feeder.work = self._guarded()(feeder.work)
        if _XAUDIO2:
            xaudio2.free_buffers_without_waiting(feeder)


class Speakers:
    """Only Windows says when the device has gone. Elsewhere channels break, or play to nobody."""

    def __init__(self) -> None:
        self._engine = xaudio2.Engine(_XAUDIO2) if _XAUDIO2 else None

    @property
    def unplugged(self) -> bool:
        return self._engine is not None and self._engine.stopped

    def reconnect(self) -> None:
        """Lets go of a device that has gone, and takes up any new one. No channel may be open."""
        if self._engine and self.unplugged:
            self._engine.restart()
