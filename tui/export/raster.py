"""Sheets as pixels, through Pillow."""

import io
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain, groupby
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from puzzles.errors import InputError
from tui.drawing.look import WHITE
from tui.export.sheet import Area, Label, Rounded, Sheet, Stroke

_FINER = 2  # Pillow's edges are hard, so it draws this much larger and shrinks
_FONTS = (  # where the system has them: some for Latin, and then some for Korean
    "arial.ttf", "Arial.ttf", "DejaVuSans.ttf", "LiberationSans-Regular.ttf",
    "malgun.ttf", "AppleSDGothicNeo.ttc", "NotoSansCJK-Regular.ttc", "NanumGothic.ttf",
)  # fmt: skip
_NO_SUCH_CHARACTER = "\U0010fffd"


def _own_font_files() -> list[Path]:
    """Those in the user's own font folders, where Pillow mostly does not look."""
    home = Path.home()
    folders = (
        Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share", "fonts"),
        home / ".fonts",
        home / "Library/Fonts",
        Path(os.environ.get("LOCALAPPDATA") or home / "AppData/Local", "Microsoft/Windows/Fonts"),
    )
    files = (file for folder in folders for file in sorted(folder.rglob("*")))
    return [file for file in files if file.suffix.lower() in (".ttf", ".ttc", ".otf")]


@cache
def _opened(name: str) -> Any:
    """None if there is no such font."""
    with suppress(OSError):
        return ImageFont.truetype(name)
    return None


@cache
def _plainest() -> Any:
    return ImageFont.load_default(10)


@cache
def _sized(font: Any, size: int) -> Any:
    return (
        font.font_variant(size=size) if isinstance(font.path, str) else ImageFont.load_default(size)
    )


@cache
def _lacks(font: Any, character: str) -> bool:
    """It would draw the box that stands for any unknown character."""
    drawn, unknown = (_sized(font, 24).getmask(each) for each in (character, _NO_SUCH_CHARACTER))
    return not character.isspace() and (drawn.size, bytes(drawn)) == (unknown.size, bytes(unknown))


class Painter:
    """`missing` gathers the characters that no font could draw."""

    def __init__(self) -> None:
        chosen = os.environ.get("FEWEST_FONT")
        if chosen and not _opened(chosen):
            raise InputError("it is not a font file", source=f"FEWEST_FONT={chosen}")
        self._names = [chosen] if chosen else [*_FONTS, *map(str, _own_font_files())]
        self._fonts: dict[str, Any] = {}  # by character
        self.missing: dict[str, None] = {}

    def _font(self, character: str) -> Any:
        """The first that has it."""
        if character not in self._fonts:
            fonts = chain(filter(None, map(_opened, self._names)), [_plainest()])
            font = next((font for font in fonts if not _lacks(font, character)), None)
            if font is None:
                self.missing[character] = None
            self._fonts[character] = font or self._font(" ")
        return self._fonts[character]

    def _write(self, pen: ImageDraw.ImageDraw, label: Label, by: float) -> None:
        """Each run of one script is in its own font, and they are centred together."""
        (x, y), text, height, ink, is_bold = label
        size = max(round(height * by), 1)
        runs = [("".join(run), _sized(font, size)) for font, run in groupby(text, self._font)]
        left = x * by - sum(font.getlength(run) for run, font in runs) / 2
        heft = height * by / 45 if is_bold else 0
        for run, font in runs:
            pen.text((left, (y + height * 0.35) * by), run, ink, font, "ls", stroke_width=heft)
            left += font.getlength(run)

    def image(self, sheet: Sheet, scale: float) -> Image.Image:
        size = [max(round(side * scale), 1) * _FINER for side in (sheet.width, sheet.height)]
        image = Image.new("RGB", (size[0], size[1]), WHITE)
        by = scale * _FINER
        pen = ImageDraw.Draw(image)
        for part in sheet.parts:
            match part:
                case Area(rings, fill):
                    for ring in rings:
                        pen.polygon([(x * by, y * by) for x, y in ring], fill)
                case Stroke(points, ink, thickness):
                    places = [(x * by, y * by) for x, y in points]
                    pen.line(places, ink, max(round(thickness * by), 1), "curve")
                    if thickness > 1:
                        for end in (places[0], places[-1]):
                            pen.circle(end, thickness * by / 2 - 0.5, ink)
                case Rounded((x, y), width, height, radius, fill, ink, rim):
                    across = (width + rim) / 2
                    down = (height + rim) / 2
                    box = [(x - across) * by, (y - down) * by, (x + across) * by, (y + down) * by]
                    if width == height == 2 * radius:
                        pen.ellipse(box, fill, ink, round(rim * by))
                    else:
                        pen.rounded_rectangle(box, radius * by, fill, ink, round(rim * by))
                case Label():
                    self._write(pen, part, by)
        return image.reduce(_FINER)


def png_bytes(image: Image.Image) -> bytes:
    image.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def gif_bytes(
    samples: Sequence[Image.Image], frames: Iterable[Image.Image], times: list[int]
) -> bytes:
    """All share the colours of the samples, so that nothing flickers. Times are in milliseconds."""
    strip = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
    for at, sample in enumerate(samples):
        strip.paste(sample, (0, at * sample.height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE)
    colours = palette.getpalette() or []
    palette.putpalette(
        [
            *WHITE,
            *(
                c
                for at in range(0, len(colours), 3)
                if min(colours[at : at + 3]) < 247
                for c in colours[at : at + 3]
            ),
        ]
    )
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        data := io.BytesIO(), "GIF", save_all=True, append_images=rest, duration=times, loop=0
    )
    return data.getvalue()
