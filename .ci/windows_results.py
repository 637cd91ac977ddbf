"""Checks what `.ci/windows` has left in its folder of results."""

import json
import sys
from pathlib import Path

import imageio_ffmpeg
import numpy as np
from PIL import Image

from artillery.replay.reader import Replay
from artillery.rules.events import Fired

results = Path(sys.argv[1])


def check(what, found, wanted):
    if found != wanted:
        sys.exit(f"{what}: {found}, and it should be {wanted}")
    print(f"{what}: {found}")


def thumbnail(picture):
    return np.asarray(picture.convert("RGB").resize((160, 90), Image.Resampling.BOX), float)


linux, windows = (json.loads((results / f"{name}.json").read_bytes()) for name in ("linux", "windows"))
check("The match's hash on Windows", windows["hash"], linux["hash"])

turn = Replay.open(results / "turn.replay").turn(1)
check("The human's shots", sum(isinstance(event, Fired) for _, event in turn.events), 1)

video = imageio_ffmpeg.read_frames(str(results / "turn.mp4"))
about = next(video)
pictures = {name: Image.open(results / name) for name in ("window.png", "turn.png", "turn.gif")}
pictures["turn.mp4"] = Image.frombytes("RGB", about["size"], next(video))
video.close()
sizes = {"window.png": (1920, 1080), "turn.png": (1280, 720), "turn.gif": (960, 540), "turn.mp4": (1280, 720)}
for name, size in sizes.items():
    check(f"The size of {name}", pictures[name].size, size)
    check(f"{name} is not blank", thumbnail(pictures[name]).std(axis=(0, 1)).min() > 10, True)
check("The video lasts as long as the turn", abs(about["duration"] - turn.ticks / 60) < 0.2, True)
difference = np.abs(thumbnail(pictures["turn.mp4"]) - thumbnail(pictures["turn.gif"])).mean()
check("The video starts with the same picture as the GIF", difference < 10, True)
