"""From a legend to figures that can be told apart, with or without an author's choices."""

import re
from collections import Counter
from collections.abc import Mapping
from unicodedata import combining, east_asian_width

from puzzles.scene import Figure, Shape, Tint
from puzzles.text import plain, printable, quote

_COLOURS = {tint.name.lower().replace("ivory", "white"): tint for tint in Tint}
_TINTS = _COLOURS | {"yellow": Tint.GOLD, "gray": Tint.GREY}
_SHAPES = {
    "disc": Shape.DISC,
    "ball": Shape.BALL,
    "ring": Shape.RING,
    "block": Shape.BLOCK,
    "diamond": Shape.DIAMOND,
    "star": Shape.STAR,
    "patch": Shape.PATCH,
    "hole": Shape.PIT,
}
# What a name in a legend suggests, besides the words above.
_SUGGESTED = dict.fromkeys(("box", "crate", "tile", "door"), Shape.BLOCK)
_SUGGESTED |= dict.fromkeys(("goal", "target", "exit"), Shape.RING)
_SUGGESTED |= dict.fromkeys(("mud", "water", "lava", "ice", "grass"), Shape.PATCH)
_GLYPHS = dict(zip(_SHAPES.values(), "●◉○■◆★∷◎", strict=True))
_SPARE_SHAPES = (Shape.DISC, Shape.BLOCK, Shape.DIAMOND)


def is_symbol(text: object) -> bool:
    """Whether it is one character, which takes one column and survives in a level file."""
    if not (isinstance(text, str) and len(text) == 1 and text.isprintable() and text != " "):
        return False
    return plain(text) == text and east_asian_width(text) not in "WF" and not combining(text)


def figures_for(legend: Mapping[str, str], looks: Mapping[str, str]) -> dict[str, Figure]:
    """By symbol; or `ValueError`, for a look that makes no sense.

    A figure wears its glyph unless its author has given it a shape that no other has.
    """
    chosen = {symbol: _read_look(looks.get(symbol, "")) for symbol in legend}
    words = {symbol: re.findall("[a-z]+", name.lower()) for symbol, name in legend.items()}
    tints = {s: chosen[s][0] or next(filter(None, map(_TINTS.get, words[s])), None) for s in legend}
    spare_tints = [tint for tint in Tint if tint not in tints.values()] or list(Tint)
    names = list(dict.fromkeys(legend.values()))  # symbols that share a name look alike
    figures = {}
    for symbol, name in legend.items():
        _, shape, glyph = chosen[symbol]
        suggested = filter(None, map((_SHAPES | _SUGGESTED).get, reversed(words[symbol])))
        number = names.index(name)
        figures[symbol] = Figure(
            printable(name),
            symbol,
            glyph or symbol,
            tints[symbol] or spare_tints[number % len(spare_tints)],
            shape or next(suggested, _SPARE_SHAPES[number % len(_SPARE_SHAPES)]),
        )
    uses = Counter(figure.art for figure in figures.values())
    for symbol, (_, shape, glyph) in chosen.items():
        if shape and uses[shape] == 1 and not glyph:
            figures[symbol] = figures[symbol]._replace(glyph=_GLYPHS[shape])
        else:
            figures[symbol] = figures[symbol]._replace(is_labelled=True)
    return figures


def unlisted_figure(symbol: str) -> Figure:
    """For a symbol that is drawn, but is in no level and so not in the legend."""
    return Figure(symbol, symbol, symbol, Tint.GREY, Shape.BLOCK, is_labelled=True)


def _read_look(look: str) -> tuple[Tint | None, Shape | None, str | None]:
    """Such as `blue disc @`: any of a colour, a shape and a glyph, in any order."""
    tint = shape = glyph = None
    for word in look.split():
        if word.lower() in _TINTS:
            tint = _TINTS[word.lower()]
        elif word.lower() in _SHAPES:
            shape = _SHAPES[word.lower()]
        elif is_symbol(word):
            glyph = word
        else:
            colours = ", ".join(_COLOURS)
            raise ValueError(
                f"{quote(word)} is not a colour ({colours}), a shape ({', '.join(_SHAPES)}) "
                "or one narrow character"
            )
    return tint, shape, glyph
