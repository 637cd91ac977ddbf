"""Any picture, folder or archive is refused in one line that names it, or else plays."""

import io
import re
import zipfile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image

from artillery.rules.options import MODES
from levels.files import BadInput
from levels.imports import import_map
from levels.level import Level, TerrainSpec
from levels.maps import build_map
from levels.styles import style_names
from tests.fuzz.strategies import mangled
from tests.terminal import run

CONFIG = b'<?xml version="1.0" encoding="UTF-8"?><resources><surface name="map" file="a.png"/></resources>'


def picture(kind, mode, **options):
    pixels, file, exif = np.zeros((24, 32, 4), np.uint8), io.BytesIO(), Image.Exif()
    pixels[12:], exif[0x0112] = (150, 110, 60, 255), 3
    Image.fromarray(pixels).convert(mode).save(file, kind, exif=exif, **options)
    return file.getvalue()


def archive(method):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as zipped:
        for name in ("map.png", "mask.png"):
            zipped.writestr(zipfile.ZipInfo(f"Maps/Hill/{name}"), picture("PNG", "RGBA"), method)
    return file.getvalue()


SAMPLES = {
    "a.png": picture("PNG", "RGBA"),
    "palette.png": picture("PNG", "P"),
    "a.jpg": picture("JPEG", "RGB"),
    "a.gif": picture("GIF", "P"),
    "a.bmp": picture("BMP", "P"),
    "a.webp": picture("WEBP", "RGBA", lossless=True),
    "deflated.hwp": archive(zipfile.ZIP_DEFLATED),
    "lzma.hwp": archive(zipfile.ZIP_LZMA),
    "config.xml": CONFIG,
}


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=60)
@given(data=st.data())
def test_a_damaged_map_loads_or_is_refused_by_name(folder, name, data):
    (folder / "a.png").write_bytes(SAMPLES["a.png"])
    (folder / name).write_bytes(data.draw(mangled(SAMPLES[name])))
    try:
        materials, art = import_map(folder if name == "config.xml" else folder / name)
    except BadInput as error:
        assert str(error).startswith(str(folder))
    else:
        assert art is None or materials.shape == art.shape[:2]


@settings(max_examples=12)
@given(
    style=st.sampled_from(style_names()),
    size=st.sampled_from(["480x240", "3840x240", "481x7680", "999x777", "2561x241"]),
    sea=st.sampled_from([0, 1, 60, 120]),
    shares=st.fixed_dictionaries(dict.fromkeys(["roughness", "forest", "rivers"], st.sampled_from([0, 1]))),
    mirror=st.booleans(),
    seed=st.integers(0, 2**32 - 1),
)
def test_every_style_makes_land_at_the_limits_of_its_options(folder, style, size, sea, shares, mirror, seed):
    terrain = TerrainSpec(style=style, size=size, sea=sea, mirror=mirror, seed=seed, **shares)
    landscape = build_map(Level(terrain=terrain)).landscape
    assert landscape.materials[: landscape.sea_y].any()


@settings(max_examples=12)
@given(
    blocks=arrays(bool, st.tuples(st.integers(1, 6), st.integers(1, 6)), fill=st.nothing()),
    size=st.tuples(*[st.sampled_from([700, 300, 1, 2, 9, 41])] * 2),
    mode=st.sampled_from(MODES),
)
def test_land_of_any_shape_is_drawn_and_played_or_is_refused(folder, blocks, size, mode):
    path = folder / "land.png"
    Image.fromarray(blocks).resize(size).save(path)
    match = ("match", "--worms", 1, "--turns", 2, "--mode", mode, "--seed", 1)
    for command in (("map", "--out", folder / "out.png", "--zones"), match):
        code, _, err = run(*command, "--map", path)
        assert code == 0 or (code == 2 and re.fullmatch(r"Error: .*(land\.png|the map has no).*\n", err)), err
