"""A pack as one page of HTML to print: the rules, the puzzles, and last the answers."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from puzzles.errors import InputError
from puzzles.grids.tiles import tiles_among
from puzzles.kind import Kind
from puzzles.level import Level
from puzzles.puzzle import cost_of
from puzzles.registry import kind_of
from puzzles.scene import GridScene
from puzzles.text import printable
from solvers.budget import Budget
from tui.drawing.picture import Picture
from tui.export.answers import NoRouteError, optimal_route, route_text
from tui.export.figures import figure_parts, tile_parts
from tui.export.pages import scene_sheet
from tui.export.sheet import Sheet, SheetPart
from tui.export.svg import FONTS, markup_safe, svg_text
from tui.wording.phrases import amount

MOST_PUZZLES = 200
_WIDE = 560  # pixels, past which a puzzle takes both columns
_STYLE = f"""
@page {{ margin: 16mm; }}
body {{ font: 10.5pt/1.4 {FONTS}; color: #1c2028; max-width: 180mm; margin: 0 auto; }}
@media screen {{ body {{ margin: 12mm auto; }} }}
h1 {{ font-size: 20pt; margin: 0; }}
h2 {{ font-size: 13pt; margin: 5mm 0 1mm; break-after: avoid; }}
h3 {{ font-size: 11pt; margin: 0; }}
h1, h3, p, td {{ overflow-wrap: anywhere; }}
p, ul {{ margin: 1mm 0; }}
header {{ display: flex; justify-content: space-between; align-items: baseline; gap: 8mm; }}
.blank {{ display: block; min-width: 55mm; border-bottom: 0.3mm solid #8a92a3; color: #5d6676; }}
.key span {{ display: inline-block; margin-right: 5mm; }}
.key svg {{ width: 6mm; height: 6mm; vertical-align: middle; }}
main {{ display: grid; grid-template-columns: 1fr 1fr; gap: 6mm 8mm; margin-top: 6mm; }}
section {{ break-inside: avoid; display: flex; flex-direction: column; min-width: 0; }}
section svg {{ width: auto; height: auto; max-width: 100%; max-height: 62mm; margin: auto; }}
section.wide {{ grid-column: 1 / -1; }}
section.wide svg {{ max-height: 200mm; }}
section .blank {{ padding-top: 2mm; }}
footer {{ break-before: page; }}
td {{ padding: 0.6mm 4mm 0.6mm 0; vertical-align: top; }}
td:first-child {{ min-width: 50mm; }}
"""


def _tag(name: str, text: str) -> str:
    return f"<{name}>{markup_safe(printable(text))}</{name}>"


def _key(parts: Iterator[SheetPart], text: str) -> str:
    return f"<span>{svg_text(Sheet(40, 40, [*parts]))} {markup_safe(text)}</span>"


def _rules(kind: Kind, levels: Sequence[Level]) -> Iterator[str]:
    yield _tag("h2", kind.title)
    used = [rule for rule in kind.rules if any(rule.applies_to(each.puzzle) for each in levels)]
    yield f"<ul>{''.join(_tag('li', rule.text) for rule in used)}</ul>"
    scenes = [level.puzzle.scene(level.puzzle.start) for level in levels]
    grids = [scene for scene in scenes if isinstance(scene, GridScene)]
    figures = {f.name: f for scene in grids for f, _ in (*scene.pieces, *scene.goals)}
    small = {name: figure._replace(body=((0, 0),)) for name, figure in figures.items()}
    keys = (_key(figure_parts(figure, (20, 20), 40), name) for name, figure in small.items())
    yield f'<p class="key">{"".join(keys)}</p>'
    for tile in tiles_among("".join(level.puzzle.tiles for level in levels)):
        parts = tile_parts(tile.symbols[0], (20, 20), 40)
        yield f'<p class="key">{_key(parts, tile.explained)}</p>'
    how = "the rooms that you go to, in order"
    if grids:
        cells = "a cell as its row and column, such as 2,1"
        how = cells if grids[0].jumps else f"a direction as U, D, L or R, and {cells}"
        if any(option.is_drag for option in grids[0].moves):
            how = "a move as where a piece's first cell starts and ends, such as 2,0-2,3"
    yield _tag("p", f"Write {how}.")


def _puzzle(name: str, level: Level) -> str:
    puzzle = level.puzzle
    scene = puzzle.scene(puzzle.start)
    sheet = scene_sheet(Picture[Any](scene))
    words = [puzzle.goal]
    words += [f"{held.capitalize()}: {count}." for held, count in scene.holdings if count.isdigit()]
    words += [level.note] if level.note else []
    if level.limit is not None:
        words.append(f"The limit is {amount(puzzle, level.limit)}.")
    parts = [_tag("h3", name), _tag("p", " ".join(words)), svg_text(sheet)]
    size = "wide" if sheet.width > _WIDE else "narrow"
    return f'<section class="{size}">{"".join(parts)}<span class="blank">Moves</span></section>'


def _answer(level: Level, budget: Budget) -> str:
    try:
        route = optimal_route(level, budget)
    except NoRouteError as error:
        return str(error)
    is_over = level.limit is not None and cost_of(route) > level.limit
    return f"{'No win is within the limit. ' if is_over else ''}{route_text(level.puzzle, route)}"


def worksheet(
    title: str, levels: Sequence[Level], budget: Budget, progress: Callable[[int, int], object]
) -> str:
    """Raises `InputError`, which names the puzzle that is too large."""
    if len(levels) > MOST_PUZZLES:
        raise InputError(f"it holds {len(levels):,} puzzles; a worksheet's limit is {MOST_PUZZLES}")
    names = [f"{at}. {level.title or ''}".strip() for at, level in enumerate(levels, 1)]
    puzzles = []
    answers = []
    for at, (name, level) in enumerate(zip(names, levels, strict=True)):
        progress(at, len(levels))
        try:
            puzzles.append(_puzzle(name, level))
        except InputError as error:
            raise InputError(f"puzzle {at + 1}: {error.cause}") from None
        answers.append(f"<tr>{_tag('td', name)}{_tag('td', _answer(level, budget))}</tr>")
    kinds: dict[Kind, list[Level]] = {}
    for level in levels:
        kinds.setdefault(kind_of(level.puzzle), []).append(level)
    title = levels[0].pack.title or title
    author = levels[0].pack.author
    lines = [
        f'<!doctype html>\n<meta charset="utf-8">\n{_tag("title", title)}\n<style>{_STYLE}</style>',
        f'<header>{_tag("h1", title)}<span class="blank">Name</span></header>',
        _tag("p", f"{f'By {author}. ' if author else ''}Win each puzzle at the least cost."),
        *(line for kind, own in kinds.items() for line in _rules(kind, own)),
        "<main>", *puzzles, "</main>",
        "<footer><h1>Answers</h1><p>Each is optimal. Another route may do as well.</p><table>",
        *answers, "</table></footer>\n",
    ]  # fmt: skip
    return "\n".join(lines)
