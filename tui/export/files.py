"""What to draw, and the file that its name asks for."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from puzzles.errors import InputError
from puzzles.level import Level
from puzzles.puzzle import Outcome, Step, cost_of
from puzzles.scene import Scene
from puzzles.text import printable, quote
from solvers.budget import Budget
from tui.drawing.picture import Leg, Picture, Transition
from tui.export.answers import NoRouteError, optimal_route, route_text
from tui.export.pages import page, scene_sheet
from tui.export.sheet import Sheet
from tui.export.svg import svg_text
from tui.export.worksheet import worksheet
from tui.storage.files import write_atomically
from tui.wording.phrases import amount

if TYPE_CHECKING:
    from tui.export.raster import Painter

SUFFIXES = (".svg", ".png", ".gif", ".html")
MOST_ANIMATED = 200  # moves
_MOST_FRAMES = 300
_MOST_IN_BETWEEN = 5
_WIDEST_PNG, _WIDEST_GIF = 2_400, 900  # pixels

Progress = Callable[[int, int], object]  # gets how many parts are done, of how many


class Order(NamedTuple):
    """A worksheet takes all the levels, and a picture the first."""

    path: str
    name: str  # of their source
    levels: Sequence[Level]
    steps: Sequence[Step] = ()  # those that were played
    shows_route: bool = False


def suffix_of(path: str) -> str:
    """Raises `InputError` if it names no form of ours."""
    if (suffix := os.path.splitext(path)[1].lower()) not in SUFFIXES:
        raise InputError(f"its name must end in {', '.join(SUFFIXES[:-1])} or .html", source=path)
    return suffix


def write(order: Order, budget: Budget, progress: Progress) -> str | None:
    """Gives any warning; or raises `InputError`, and then leaves the file as it was."""
    suffix = suffix_of(order.path)
    warning = None

    def report(done: int, total: int) -> None:
        budget.stop_if_cancelled()
        progress(done, total)

    if os.path.exists(order.path) and not (
        os.path.isfile(order.path) and os.access(order.path, os.W_OK)
    ):
        raise InputError("it is not a file that can be replaced", source=order.path)
    if not os.path.isdir(os.path.dirname(os.path.realpath(order.path))):  # before the long part
        raise InputError("it can't be written: there is no such folder", source=order.path)
    if suffix == ".html":
        data = worksheet(order.name, order.levels, budget, report).encode()
    elif suffix == ".svg":
        data = f"{svg_text(_still(order, budget))}\n".encode()
    else:
        from tui.export.raster import Painter, png_bytes  # only pixels need Pillow

        painter = Painter()
        if suffix == ".png":
            sheet = _still(order, budget)
            data = png_bytes(painter.image(sheet, min(2, _WIDEST_PNG / max(sheet[:2]))))
        else:
            data = _animation(order, painter, budget, report)
        if painter.missing:
            lacking = f"no font here has {quote(''.join(painter.missing))}, so boxes stand there"
            warning = f"{lacking}; draw an .svg, or set FEWEST_FONT to a font file"
    try:
        write_atomically(Path(order.path), data)
    except OSError as error:
        raise InputError(f"it can't be written: {error.strerror}", source=order.path) from None
    return warning


def _route(order: Order, budget: Budget) -> Sequence[Step]:
    level = order.levels[0]
    scene_sheet(Picture[Any](level.puzzle.scene(level.puzzle.start)))  # refuse before any search
    try:
        return order.steps or optimal_route(level, budget)
    except NoRouteError as error:
        raise InputError(f"there is no route to draw. {error}".removesuffix(".")) from None


def _scenes(level: Level, route: Sequence[Step]) -> list[Scene]:
    return [level.puzzle.scene(s) for s in (level.puzzle.start, *(step.state for step in route))]


def _holdings(scene: Scene) -> str:
    return "".join(f" {name.capitalize()}: {count}." for name, count in scene.holdings)


def _still(order: Order, budget: Budget) -> Sheet:
    level = order.levels[0]
    steps = order.steps
    puzzle = level.puzzle
    title = printable(level.title or "")
    if order.shows_route:
        scenes = _scenes(level, route := _route(order, budget))
        legs = (Leg[Any](scenes[at], step.move, at + 1, False) for at, step in enumerate(route))
        caption = f"{route_text(puzzle, route)}.{_holdings(scenes[0])}"
        return page(Picture[Any](scenes[0], trail=tuple(legs)), title, caption)
    scene = puzzle.scene(steps[-1].state if steps else puzzle.start)
    caption = f"After {' '.join(step.move for step in steps)}." if steps else puzzle.goal
    return page(Picture[Any](scene), title, caption + _holdings(scene))


def _animation(order: Order, painter: "Painter", budget: Budget, report: Progress) -> bytes:
    from tui.export.raster import gif_bytes

    level = order.levels[0]
    route = _route(order, budget)
    if len(route) > MOST_ANIMATED:
        raise InputError(f"the route has {len(route):,} moves; a GIF's limit is {MOST_ANIMATED}")
    puzzle = level.puzzle
    scenes = _scenes(level, route)
    between = min(_MOST_FRAMES // (len(route) + 1) - 1, _MOST_IN_BETWEEN)
    moments = [(at, part) for at in range(len(route)) for part in range(between + 1)]
    moments.append((len(route), 0))

    def image(at: int, part: int = 0) -> Any:
        caption = puzzle.goal
        if at:
            outcome = puzzle.outcome(route[at - 1].state)
            cost = amount(puzzle, cost_of(route[:at]))
            words = {Outcome.WON: "Won with", Outcome.LOST: "Lost after"}.get(outcome, "After")
            caption = f"{words} {cost}."
        moving = Transition[Any](scenes[at], route[at].move, scenes[at + 1]) if part else None
        picture = Picture[Any](scenes[at], moving, part / (between + 1))
        sheet = page(picture, printable(level.title or ""), caption + _holdings(scenes[at]), 2)
        return painter.image(sheet, min(1.25, _WIDEST_GIF / max(sheet[:2])))

    def frames() -> Iterator[Any]:
        for done, moment in enumerate(moments):
            report(done, len(moments))
            yield image(*moment)

    rests = {0: 1_200, len(route): 1_200}  # milliseconds; it lingers at the start and the end
    times = [50 if part else rests.get(at, 150 + 40 * between) for at, part in moments]
    samples = [image(at) for at in {len(route) * share // 5 for share in range(6)}]
    return gif_bytes(samples, frames(), times)
