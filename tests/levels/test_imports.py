import struct
import zipfile
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

from levels.files import BadInput
from levels.level import Level, TerrainSpec, ZoneSpec
from levels.maps import build_map
from levels.pictures import is_preview
from terrain.materials import Material, Zone

HILL = np.zeros((96, 160), bool)
HILL[48:, 32:128] = True

ENTITIES = "".join(f'<!ENTITY e{depth + 1} "{f"&e{depth};" * 10}">' for depth in range(12))
ENTITY_BOMB = f'<!DOCTYPE a [<!ENTITY e0 "worm">{ENTITIES}]><a>&e12;</a>'.encode()


def two_tone(air, land):
    return Image.fromarray(np.where(HILL[..., None], land, air).astype(np.uint8))


def imported(path, zones=(), **options):
    return build_map(Level(terrain=TerrainSpec(picture=str(path), **options), zones=list(zones)))


def land_of(image, path, **options):
    image.save(path, **options)
    return imported(path).landscape.materials >= Material.SAND


@pytest.mark.parametrize(
    ("air", "land"),
    [
        ((200, 9, 9, 127), (0, 0, 0, 128)),
        ((0, 0, 0), (0, 0, 1)),
        ((0, 0, 0, 255), (9, 99, 9, 255)),
        ((90, 160, 255), (9, 99, 9)),
    ],
    ids=["by alpha", "black air", "unused alpha", "corner colour"],
)
def test_what_is_air(tmp_path, air, land):
    assert np.array_equal(land_of(two_tone(air, land), tmp_path / "a.png"), HILL)


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        *[("a.png", mode) for mode in ("L", "LA", "P", "RGB")],
        ("a.bmp", "RGB"),
        ("a.gif", "P"),
        ("a.webp", "RGB"),
        ("a.JPG", "RGB"),
        ("a.jpg", "CMYK"),
    ],
)
@pytest.mark.parametrize("air", [0, 255])
def test_every_format_and_mode(tmp_path, name, mode, air):
    image = two_tone((air,) * 3, (150, 110, 60)).convert(mode, dither=Image.Dither.NONE)
    assert np.array_equal(land_of(image, tmp_path / name), HILL)


def test_a_cliff_in_one_top_corner_is_still_land(tmp_path):
    pixels = np.full((50, 80, 3), 200, np.uint8)
    pixels[:, :10] = pixels[40:] = 70
    assert np.array_equal(land_of(Image.fromarray(pixels), tmp_path / "a.png"), pixels[..., 0] == 70)


SAVED_AS = [
    ("a.png", "RGB", {}),
    ("a.png", "P", {}),
    ("a.gif", "P", {}),
    ("a.bmp", "RGB", {}),
    ("a.bmp", "P", {}),
    ("a.webp", "RGB", {"lossless": True}),
    ("a.webp", "RGB", {}),
    ("a.jpg", "RGB", {}),
]


def assert_land(image, land, path, mode, options):
    """Compression may blur an edge, but no more."""
    found = land_of(image.convert(mode, palette=Image.Palette.ADAPTIVE), path, **options)
    lossy = path.suffix in (".jpg", ".webp") and not options
    assert np.mean(found != land) <= (0.01 if lossy else 0)


@pytest.mark.parametrize(("name", "mode", "options"), SAVED_AS)
@pytest.mark.parametrize(
    ("sky", "stroke", "extra"),
    [("white", 1, ""), ("skyblue", 12, ""), ("white", 3, "door"), ("white", 4, "frame")],
)
def test_black_outlines_on_a_plain_sky_are_land(tmp_path, name, mode, options, sky, stroke, extra):
    image = Image.new("RGB", (480, 240), sky)
    pen = ImageDraw.Draw(image)
    pen.ellipse((40, 120, 440, 400), "peru", "black", stroke)
    if extra == "door":
        pen.rectangle((200, 190, 230, 240), "black")
    if extra == "frame":
        pen.rectangle((0, 0, 479, 239), None, "black", stroke)
    land = (np.asarray(image) != image.getpixel((20, 20))).any(axis=2)
    assert_land(image, land, tmp_path / name, mode, options)


@pytest.mark.parametrize(("name", "mode", "options"), SAVED_AS)
@pytest.mark.parametrize("hollow", [(40, 60, 440, 200), (200, 100, 260, 150), (0, 100, 480, 120)])
def test_the_black_inside_of_a_cavern_is_air(tmp_path, name, mode, options, hollow):
    image = Image.new("RGB", (480, 240), "peru")
    image.paste("black", hollow)
    assert_land(image, np.asarray(image).any(axis=2), tmp_path / name, mode, options)


def test_a_thin_strip_of_black_sky_is_air(tmp_path):
    pixels = np.full((240, 480), 99, np.uint8)
    pixels[:8] = pixels[:, :8] = pixels[:, -8:] = 0
    assert np.array_equal(land_of(Image.fromarray(pixels), tmp_path / "a.png"), pixels > 0)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"icc_profile": b"odd", "xmp": b"VP8 "},
        {"save_all": True, "append_images": [Image.new("RGB", (160, 96))]},
    ],
    ids=["simple", "extended", "animated"],
)
def test_lossless_webp_keeps_dark_land(tmp_path, options):
    image = two_tone((0, 0, 0), (9, 9, 9))
    assert np.array_equal(land_of(image, tmp_path / "a.webp", lossless=True, **options), HILL)


def test_one_bit(tmp_path):
    assert np.array_equal(land_of(Image.fromarray(HILL), tmp_path / "a.png"), HILL)


def test_sixteen_bit_grey_is_scaled_not_clipped(tmp_path):
    assert np.array_equal(
        land_of(Image.fromarray(np.where(HILL, 20_000, 60_000).astype(np.uint16)), tmp_path / "a.png"), HILL
    )


def test_a_photo_is_turned_the_way_up_that_viewers_show_it(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 3
    assert np.array_equal(
        land_of(two_tone((0, 0, 0), (150, 110, 60)).rotate(180), tmp_path / "a.jpg", exif=exif), HILL
    )


@pytest.mark.parametrize(("air", "options"), [(1, {}), (2, {"transparency": 2})])
def test_worms_armageddon_air_is_the_transparent_entry_or_the_first_black(tmp_path, air, options):
    entries = np.where(HILL, 3, air).astype(np.uint8)
    entries[60:, 40:60] = 0
    image = Image.fromarray(entries)
    image.putpalette([200, 90, 0, 0, 0, 0, 0, 0, 255, 0, 0, 0])
    assert np.array_equal(land_of(image, tmp_path / "a.png", **options), HILL)


def test_a_picture_keeps_its_art_and_gets_a_beach_and_a_cave(tmp_path):
    pixels = np.zeros((400, 900, 4), np.uint8)
    pixels[350:, 100:400] = pixels[250:, 400:] = pixels[150:180, 600:] = (10, 20, 30, 200)
    Image.fromarray(pixels).save(tmp_path / "a.png")
    map = imported(tmp_path / "a.png", sea=20)
    assert [map.landscape.zone_at(*at).label for at in ((200, 340), (500, 240), (750, 240))] == [
        "beach",
        "open",
        "cave",
    ]
    assert map.art[360, 200].tolist() == [10, 20, 30, 255]


def test_a_listed_river_fills_its_hollow_and_is_river_on_dry_ground_too(tmp_path):
    pixels = np.zeros((300, 600, 3), np.uint8)
    pixels[200:] = 99
    pixels[200:240, 150:250] = 0
    Image.fromarray(pixels).save(tmp_path / "a.png")
    landscape = imported(
        tmp_path / "a.png", [ZoneSpec("river", [(100, 100), (400, 100), (400, 280), (100, 280)])]
    ).landscape
    assert np.count_nonzero(landscape.materials == Material.WATER) == 100 * 14
    assert np.array_equal(landscape.materials >= Material.SAND, pixels[..., 0] > 0)
    assert landscape.zone_at(350, 190) == Zone.RIVER


def test_hedgewars_counts_the_faintest_pixel_as_land(tmp_path):
    two_tone((0, 0, 0, 0), (9, 9, 9, 1)).save(tmp_path / "map.png")
    assert np.array_equal(imported(tmp_path).landscape.materials >= Material.SAND, HILL)


def test_a_hedgewars_mask_decides_and_its_red_is_rock(tmp_path):
    two_tone((1, 2, 3, 255), (0, 0, 0, 0)).save(tmp_path / "map.png")
    two_tone((255, 0, 0, 0), (255, 0, 0, 255)).save(tmp_path / "mask.png")
    map = imported(tmp_path)
    assert np.array_equal(map.landscape.materials, HILL * Material.ROCK)
    assert np.array_equal(map.art[..., 3], HILL * 255)


def test_an_archived_mask_is_read_in_place_and_gets_the_theme(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.hwp", "w") as archive, archive.open("Maps/Hill/mask.png", "w") as file:
        two_tone((0, 0, 0, 0), (255, 255, 255, 255)).save(file, "PNG")
    map = imported(tmp_path / "a.hwp")
    assert np.array_equal(map.landscape.materials >= Material.SAND, HILL)
    assert map.art is None
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize(("is_open", "edge"), [(1, Material.AIR), (0, Material.ROCK)])
def test_warmux_names_its_picture_and_may_be_walled(tmp_path, is_open, edge):
    two_tone((0, 0, 0, 0), (9, 9, 9, 255)).save(tmp_path / "ground.png")
    two_tone((9, 9, 9, 255), (0, 0, 0, 0)).save(tmp_path / "map.png")
    (tmp_path / "config.xml").write_text(
        '<!DOCTYPE resources SYSTEM "../map.dtd" []><resources><surface name="sky" file="map.png"/>'
        f'<surface name="map" file="ground.png"/><is_open>{is_open}</is_open></resources>'
    )
    materials = imported(tmp_path).landscape.materials
    assert np.array_equal(materials[:, 20:-20] >= Material.SAND, HILL[:, 20:-20])
    assert materials[5, 0] == materials[5, -1] == edge


def png_header(width, height):
    """A PNG with no pixels in it, so only a check made before decoding can name its size."""

    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
        + chunk(b"IDAT")
    )


@pytest.mark.parametrize(
    ("name", "content", "target", "message"),
    [
        ("a.png", png_header(9000, 9000), "a.png", "9000x9000 is over the limit of 80 million pixels"),
        ("a.png", png_header(90_000, 90_000), "a.png", "over the limit of 80 million pixels"),
        ("a.png", png_header(90, 90), "a.png", "damaged"),
        ("a.png", b"hello", "a.png", "not a PNG"),
        ("a.png", b"", "b.png", "No such file"),
        ("a.hwp", b"hello", "a.hwp", "cannot read the archive"),
        ("map.lua", b"", "", "only a script"),
        ("notes.txt", b"", "", "no map here"),
        ("config.xml", b"<resources><random>1</random></resources>", "", "a generator"),
        ("config.xml", b"<resources>", "", "line 1"),
        ("config.xml", ENTITY_BOMB, "", "amplification"),
        ("config.xml", b'<!DOCTYPE a [<!ENTITY x SYSTEM "a.txt">]><a>&x;</a>', "", "undefined entity"),
        ("config.xml", b"<a>" * 30_000 + b"</a>" * 30_000, "", "no surface"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_file_and_the_cause(tmp_path, name, content, target, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(BadInput, match=message) as refusal:
        imported(tmp_path / target)
    assert str(refusal.value).startswith(str(tmp_path))


@pytest.mark.parametrize(
    ("maps", "message"), [(["A"], "80 million pixels"), (["A", "B"], r"2 maps \(A, B\)")]
)
def test_an_archive_is_held_to_one_map_within_the_limit(tmp_path, maps, message):
    with zipfile.ZipFile(tmp_path / "a.hwp", "w") as archive:
        for name in maps:
            archive.writestr(f"Maps/{name}/map.png", png_header(9000, 9000))
    with pytest.raises(BadInput, match=message):
        imported(tmp_path / "a.hwp")


@pytest.mark.parametrize(
    ("method", "message"), [(zipfile.ZIP_DEFLATED, "larger than the limit"), (zipfile.ZIP_BZIP2, "Deflate")]
)
def test_an_archive_that_could_unpack_past_the_limit_is_refused(tmp_path, method, message):
    with zipfile.ZipFile(tmp_path / "a.hwp", "w", method) as archive:
        archive.writestr("Maps\\A\\map.png", b"")
        archive.filelist[0].file_size = 2**30
    with pytest.raises(BadInput, match=rf"a\.hwp: .*{message}"):
        imported(tmp_path / "a.hwp")


def test_a_picture_of_noise_is_refused(tmp_path):
    Image.fromarray(np.indices((1200, 1200)).sum(axis=0) % 2 > 0).save(tmp_path / "a.png")
    with pytest.raises(BadInput, match=r"a\.png: too speckled"):
        imported(tmp_path / "a.png")


def test_a_picture_with_no_dry_land_is_refused(tmp_path):
    two_tone((0, 0, 0), (9, 9, 9)).save(tmp_path / "a.png")
    with pytest.raises(BadInput, match="no land above the sea"):
        imported(tmp_path / "a.png", sea=60)


@pytest.mark.parametrize("name", ["\0", "x" * 5000, "."])
def test_a_name_that_no_picture_could_have_is_no_preview(name):
    assert not is_preview(Path(name))
