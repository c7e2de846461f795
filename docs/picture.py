"""Plays the app and saves its screens as one SVG: `python docs/picture.py OUT.svg`.

Blocks become rectangles, so the picture has no seams and needs no particular font.
"""

import asyncio
import os
import sys
import tempfile
from collections import defaultdict
from html import escape
from pathlib import Path

from textual.strip import Strip

from puzzles.sources import open_source
from tui.app import FewestApp
from tui.control.requests import Play
from tui.drawing.sprites import QUARTERS

SIZE = (80, 24)
WIDTH, HEIGHT, GAP = 10, 20, 16  # in pixels
SHOTS = (("coins/03", ["i", "i"]), ("traps/05", ["4", "5", "8"]))


async def screen_after(level: str, keys: list[str]) -> list[Strip]:
    app = FewestApp(Play(source := open_source(level), source.chosen or 0))
    async with app.run_test(size=SIZE) as pilot:
        await pilot.press(*keys)
        await pilot.pause(1)
        return app.screen._compositor.render_strips()


def shapes(strips: list[Strip]) -> str:
    papers: dict[str, list[str]] = defaultdict(list)
    blocks: dict[str, list[str]] = defaultdict(list)
    texts = []
    for row, strip in enumerate(strips):
        x, y = 0, row * HEIGHT
        for text, style, _ in strip.simplify():
            paper = style.bgcolor.get_truecolor().hex
            ink = style.color.get_truecolor().hex if style.color else paper
            papers[paper].append(f"M{x} {y}h{len(text) * WIDTH}v{HEIGHT}H{x}z")
            letters = {}
            for char in text:
                if char not in QUARTERS:
                    letters[str(x)] = char
                elif ink != paper:
                    for bit in (bit for bit in range(4) if QUARTERS.index(char) >> bit & 1):
                        left, top = x + bit % 2 * WIDTH // 2, y + bit // 2 * HEIGHT // 2
                        blocks[ink].append(f"M{left} {top}h{WIDTH // 2}v{HEIGHT // 2}H{left}z")
                x += WIDTH
            if letters:
                bold = ' font-weight="bold"' if style.bold else ""
                place = f'x="{" ".join(letters)}" y="{y + 15}"'
                words = escape("".join(letters.values()))
                texts.append(f'<text {place} fill="{ink}"{bold}>{words}</text>')
    paths = [
        f'<path fill="{colour}" d="{"".join(parts)}" shape-rendering="crispEdges"/>'
        for colour, parts in (*papers.items(), *blocks.items())
    ]
    return "\n".join(paths + texts)


def main(target: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["FEWEST_HOME"] = home
        screens = [asyncio.run(screen_after(*shot)) for shot in SHOTS]
    pitch = SIZE[0] * WIDTH + GAP
    groups = "\n".join(
        f'<g transform="translate({index * pitch})">\n{shapes(strips)}\n</g>'
        for index, strips in enumerate(screens)
    )
    Path(target).write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" '
        f'viewBox="0 0 {len(screens) * pitch - GAP} {SIZE[1] * HEIGHT}" font-size="16.6" '
        f'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">\n{groups}\n</svg>\n',
        "utf-8",
    )


if __name__ == "__main__":
    main(sys.argv[1])
