"""Sheets as pixels, through Pillow."""

import io
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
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


@cache
def _fonts(chosen: str | None) -> list[Any]:
    try:
        fonts: list[Any] = [ImageFont.truetype(chosen)] if chosen else []
    except OSError:
        raise InputError("it is not a font file", source=f"FEWEST_FONT={chosen}") from None
    for name in () if chosen else _FONTS:
        with suppress(OSError):
            fonts.append(ImageFont.truetype(name))
    return [*fonts, ImageFont.load_default(10)]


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
        self._fonts = _fonts(os.environ.get("FEWEST_FONT"))
        self.missing: dict[str, None] = {}

    def _font(self, text: str, size: float) -> Any:
        font = min(self._fonts, key=lambda font: sum(_lacks(font, each) for each in text))
        self.missing |= dict.fromkeys(each for each in text if _lacks(font, each))
        return _sized(font, max(round(size), 1))

    def image(self, sheet: Sheet, scale: float) -> Image.Image:
        size = [max(round(side * scale), 1) * _FINER for side in (sheet.width, sheet.height)]
        image, by = Image.new("RGB", (size[0], size[1]), WHITE), scale * _FINER
        pen = ImageDraw.Draw(image)
        for part in sheet.parts:
            match part:
                case Area(rings, fill):
                    for ring in rings:
                        pen.polygon([(x * by, y * by) for x, y in ring], fill)
                case Stroke(points, ink, thickness):
                    places = [(x * by, y * by) for x, y in points]
                    pen.line(places, ink, max(round(thickness * by), 1), "curve")
                    for end in (places[0], places[-1]) if thickness > 1 else ():
                        pen.circle(end, thickness * by / 2 - 0.5, ink)
                case Rounded((x, y), width, height, radius, fill, ink, rim):
                    across, down = (width + rim) / 2, (height + rim) / 2
                    box = [(x - across) * by, (y - down) * by, (x + across) * by, (y + down) * by]
                    if width == height == 2 * radius:
                        pen.ellipse(box, fill, ink, round(rim * by))
                    else:
                        pen.rounded_rectangle(box, radius * by, fill, ink, round(rim * by))
                case Label((x, y), text, height, ink, is_bold):
                    font, heft = self._font(text, height * by), height * by / 45 if is_bold else 0
                    pen.text(
                        (x * by, (y + height * 0.35) * by), text, ink, font, "ms", stroke_width=heft
                    )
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
