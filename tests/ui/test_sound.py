"""The mixer, playing into channels that can be listened to; and real channels, on a device that fails."""

from types import SimpleNamespace

import numpy as np
import pytest

from artillery.ui.settings import Settings
from artillery.ui.sound import mixer as mixing
from artillery.ui.sound.loops import LOOPS
from artillery.ui.sound.speakers import STEREO, Channel, Track
from artillery.ui.sound.synth import RATE
from tests.ui.test_parts import run_python

FRAME = RATE // 50


def read(track, count):
    data = track.get_audio_data(count * STEREO.bytes_per_frame).data
    return np.frombuffer(data, np.int16).reshape(-1, 2)


@pytest.fixture
def room(monkeypatch):
    channels, speakers = [], SimpleNamespace(unplugged=False, reconnect=lambda: None)

    class Kept:
        broken = False

        def __init__(self, track, volume):
            self.track, self.volume = track, volume
            channels.append(self)

        def set_volume(self, volume):
            self.volume = volume

        def delete(self):
            channels.remove(self)

    def listen(seconds, ambience=None):
        heard = np.zeros((round(seconds * RATE / FRAME), FRAME, 2))
        for frame in heard:
            frame += sum(read(each.track, FRAME) / 2**15 * each.volume for each in channels)
            mixer.update(FRAME / RATE, ambience)
        return heard.reshape(-1, 2)

    monkeypatch.setattr(mixing, "Channel", Kept)
    monkeypatch.setattr(mixing, "Speakers", lambda: speakers)
    settings = Settings(effects_volume=100, music_volume=0)
    mixer = mixing.Mixer(settings)
    listen(mixing.QUIET_START)
    return SimpleNamespace(
        mixer=mixer, listen=listen, settings=settings, channels=channels, speakers=speakers
    )


@pytest.mark.parametrize(("pan", "left"), [(-1, 1), (-0.5, 0.75), (0, 0.5), (0.9, 0.05)])
def test_a_sound_is_shared_between_left_and_right_and_is_as_loud_anywhere(room, pan, left):
    room.mixer.play("blast", pan)
    energy = (room.listen(1.5) ** 2).sum(axis=0)
    whole = ((0.9 * np.tanh(mixing.EFFECTS["blast"]())) ** 2).sum()
    assert energy / whole == pytest.approx([left, 1 - left], abs=0.002)
    assert not room.channels


def test_a_loop_goes_round_with_no_sample_added_or_lost():
    recording = np.arange(1, 8, dtype=np.int16)
    track = Track(recording, (1, 1), loop=True)
    heard = np.vstack([read(track, count) for count in (3, 4, 20, 1)])
    assert heard[:, 0].tolist() == recording.tolist() * 4


def test_a_zones_sound_is_the_same_each_time_round(room):
    room.listen(2, "river")
    length = len(LOOPS["river"]())
    heard = room.listen(length / RATE + 1, "river")
    assert heard[:RATE].any() and np.array_equal(heard[:RATE], heard[length:])


@pytest.mark.parametrize("pan", [-0.9, 0])
def test_a_busy_mix_is_loud_but_never_clips_and_then_the_music_comes_back_up(room, pan):
    room.settings.music_volume = 100
    heard = [room.listen(1.5, "beach")]
    for _ in range(8):
        for name in ("big blast", "blast", "shotgun", "ouch"):
            room.mixer.play(name, pan)
        heard.append(room.listen(0.06, "beach"))
    heard.append(room.listen(3, "beach"))
    assert 0.5 < np.abs(np.vstack(heard)).max() < 1
    assert sorted(channel.volume for channel in room.channels) == [0.35, 1]


@pytest.mark.parametrize("fault", ["unplugged", "broken"])
def test_the_game_is_silent_while_its_device_is_gone_and_sounds_again_after(room, fault):
    room.settings.music_volume = 100
    assert room.listen(0.5).any()
    setattr(room.speakers if fault == "unplugged" else room.channels[0], fault, True)
    room.listen(0.1)
    room.mixer.play("blast")
    assert not room.channels
    room.speakers.unplugged = False
    assert room.listen(mixing.RETRY_SECONDS + 0.5).any()


@pytest.mark.parametrize("failing", ["prefill_audio", "play", "work", "set_volume", "delete"])
def test_an_error_in_pyglets_driver_only_breaks_the_channel(monkeypatch, failing):
    def start():
        return Channel(Track(np.ones(100, np.int16), (1, 1), loop=True), 1)

    def fail(feeder, *_):
        if failing == "delete":
            usual(feeder)
        raise OSError("the device has gone")

    sound = start()
    kind = type(sound._audio_player)
    sound.delete()
    assert not sound.broken
    usual = getattr(kind, failing)
    monkeypatch.setattr(kind, failing, fail)
    channel = start()
    channel.set_volume(0.5)
    if failing == "work":
        channel._audio_player.work()
    channel.delete()
    assert channel.broken


def test_what_the_sound_libraries_print_as_they_load_stays_off_the_terminal(tmp_path):
    (tmp_path / "arcade.py").write_text(
        "import os; os.write(2, b'ALSA lib: cannot find card'); print('loaded')"
    )
    script = (
        "from artillery.ui.libraries import load_arcade; load_arcade(); raise SystemExit('our own error')"
    )
    done = run_python("-c", script, PYTHONPATH=str(tmp_path))
    assert (done.stdout, done.stderr) == ("loaded\n", "our own error\n")
