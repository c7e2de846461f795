"""A sheet as SVG."""

import html
import re
from collections.abc import Sequence

from tui.drawing.canvas import Colour
from tui.export.sheet import Area, Label, Point, Rounded, Sheet, SheetPart, Stroke

FONTS = "Helvetica, Arial, 'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans CJK KR', sans-serif"


def markup_safe(text: str) -> str:
    """It stays text in XML and in HTML, neither of which can hold every character."""
    return html.escape(re.sub("[\x00-\x1f\ud800-\udfff\ufffe\uffff]", "\ufffd", text))


def _number(value: float) -> str:
    return f"{round(value, 1):g}"


def _colour(colour: Colour | None) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour) if colour else "none"


def _path(points: Sequence[Point]) -> str:
    return "M" + " ".join(f"{_number(x)},{_number(y)}" for x, y in points)


def _element(name: str, text: str | None = None, **values: float | str) -> str:
    attributes = " ".join(
        f'{key.replace("_", "-")}="{value if isinstance(value, str) else _number(value)}"'
        for key, value in values.items()
    )
    return f"<{name} {attributes}" + ("/>" if text is None else f">{text}</{name}>")


def _written(part: SheetPart) -> str:
    match part:
        case Area(rings, fill):
            return _element("path", d="".join(f"{_path(r)}z" for r in rings), fill=_colour(fill))
        case Stroke(points, ink, thickness):
            return _element("path", d=_path(points), stroke=_colour(ink), stroke_width=thickness)
        case Rounded((x, y), width, height, radius, fill, ink, thickness):
            box = {"x": x - width / 2, "y": y - height / 2, "width": width, "height": height}
            paint = {"fill": _colour(fill), "stroke": _colour(ink)}
            return _element("rect", None, **box, rx=radius, **paint, stroke_width=thickness)
        case Label((x, y), text, size, ink, is_bold):
            font: dict[str, float | str] = {
                "font_size": size,
                "font_weight": 700 if is_bold else 400,
            }
            return _element(
                "text", markup_safe(text), x=x, y=y + size * 0.35, fill=_colour(ink), **font
            )


def svg_text(sheet: Sheet) -> str:
    width = _number(sheet.width)
    height = _number(sheet.height)
    paper = _element("rect", width=width, height=height, fill="#fff")
    return _element(
        "svg",
        "\n".join(["", paper, *map(_written, sheet.parts), ""]),
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        font_family=FONTS,
        text_anchor="middle",
        fill="none",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
