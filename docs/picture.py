"""Plays the app and saves its screens as one moving SVG: `python docs/picture.py OUT.svg`.

Blocks become rectangles, so the picture has no seams and needs no particular font.
"""

import asyncio
import os
import sys
import tempfile
from collections import defaultdict
from html import escape
from itertools import accumulate
from pathlib import Path

from textual.strip import Strip

from puzzles.readers.sources import open_source
from solvers import Solver
from tui.app.shell import FewestApp
from tui.control.requests import Play
from tui.drawing.grid.quarters import QUARTERS

SIZE = (80, 24)
WIDTH, HEIGHT = 10, 20  # in pixels
LEVELS = ("coins/27", "blocks/02", "boxes/06", "traps/02")
SECONDS_A_MOVE, SECONDS_AT_AN_END = 0.6, 1.6


async def screens_of(level: str) -> list[list[Strip]]:
    """From its start to its win."""
    source = open_source(level)
    moves = Solver(source.asked_for[0].puzzle).solve().moves or []
    app, screens = FewestApp(Play(source, source.opens_at)), []
    async with app.run_test(size=SIZE) as pilot:
        for move in (None, *moves):
            app.screen.send("play", move)
            await pilot.pause(1)
            screens.append(app.screen._compositor.render_strips())
    return screens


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
        games = [asyncio.run(screens_of(level)) for level in LEVELS]
    seconds = [
        SECONDS_A_MOVE if 0 < at < len(game) - 1 else SECONDS_AT_AN_END
        for game in games
        for at in range(len(game))
    ]
    times = [round(time / sum(seconds), 4) for time in accumulate(seconds, initial=0.0)]
    groups = [
        f'<g display="{"none" if at else "inline"}"><animate attributeName="display" '
        f'values="none;inline;none" keyTimes="0;{times[at]};{times[at + 1]}" calcMode="discrete" '
        f'dur="{sum(seconds):.1f}s" repeatCount="indefinite"/>\n{shapes(strips)}\n</g>\n'
        for at, strips in enumerate(screen for game in games for screen in game)
    ]
    width, height = SIZE[0] * WIDTH, SIZE[1] * HEIGHT
    Path(target).write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" viewBox="0 0 {width} {height}" '
        'font-size="16.6" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">\n'
        f"{''.join(groups)}</svg>\n",
        "utf-8",
    )


if __name__ == "__main__":
    main(sys.argv[1])
