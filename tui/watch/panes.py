"""The watch screen's text: the visit and its queue, the table of costs, and the comparison."""

from collections.abc import Mapping, Sequence

from textual.content import Content

from puzzles.text import cell_width, clipped
from solvers.textbook.comparison import METHODS, Tally
from solvers.textbook.method import Method
from tui.watch.controller import Tried, WatchDisplay
from tui.watch.cost_table import CostTable
from tui.widgets.text import MUTED, spread
from tui.wording.narration import method_text

_WIDEST_COLUMN = 16
_LINES = Content("\n")


def _muted(text: str) -> Content:
    return Content.styled(text, MUTED)


def _tried(tried: Tried) -> tuple[Content, Content]:
    """A skipped move shows why: its cost is no less than the one that is known."""
    if tried.is_kept:
        old = "∞" if tried.old is None else tried.old
        return Content(tried.state), Content.styled(f"{old}→{tried.new}", "bold $text-success")
    sign = "≥" if tried.new >= (tried.old or 0) else "<"
    costs = f"{'✗ ' if tried.is_lost else ''}{tried.new}{sign}{tried.old}"
    style = "$text-error" if tried.is_lost else MUTED
    return Content.styled(tried.state, style), Content.styled(costs, style)


def _listed(heading: Content, rows: list[Content], lines: int, total: int) -> list[Content]:
    if total > lines:
        rows = [*rows[: lines - 1], _muted(f"and {total - len(rows[: lines - 1]):,} more")]
    return [heading, *rows, *[Content()] * (lines - len(rows))]


def facts(shown: WatchDisplay, width: int, height: int) -> Content:
    """For the side panel, or with three lines for the bar."""
    counts = Content.assemble(
        ("✓ visited", "$text-primary"), f" {shown.visited:,}  ",
        ("○ frontier", "$text-warning"), f" {shown.waiting:,}",
    )  # fmt: skip
    now = Content.assemble(("Now ", MUTED), (shown.now, "bold"))
    cost = _muted(f"{shown.cost:,}")
    if height <= 3:
        moves = Content(" │ ").join(Content(" ").join(_tried(each)) for each in shown.tried)
        queue = Content(" │ ").join(Content.assemble((f"{c} ", MUTED), s) for c, s in shown.queue)
        lines = [
            Content("  ").join([counts, now, cost]),
            _muted("Tries ") + moves,
            _muted("Queue ") + queue,
        ]
    else:
        tallies = [counts] if width > 34 else list(counts.split("  "))
        spare = height - len(tallies) - 5
        for_moves = min(spare // 2, 8)
        tried = [spread(*_tried(each), width) for each in shown.tried[:for_moves]]
        waiting = [spread(Content(state), _muted(cost), width) for cost, state in shown.queue]
        lines = [*tallies, spread(now, cost, width), Content()]
        heading = spread(_muted("Tries"), _muted("old→new"), width)
        lines += _listed(heading, tried, for_moves, shown.moves)
        heading = spread(
            _muted("Queue" if shown.method.search == "astar" else "Queue, in order"),
            _muted(shown.order),
            width,
        )
        lines += _listed(heading, waiting, spare - for_moves, shown.waiting)
    return _LINES.join(line.truncate(width, ellipsis=True) for line in lines)


def _around(items: Sequence[str], here: str, count: int, shift: int) -> Sequence[str]:
    last = max(len(items) - count, 0)
    first = min(max(items.index(here) - count // 2, 0), last)
    first = min(max(first + shift, 0), last)
    return items[first : first + count]


def cost_sheet(table: CostTable, rest_name: str, width: int, height: int) -> Content:
    """The part around the state that is being visited, or as far from that as it is scrolled."""
    places = _around(table.places, table.here[0], max(height - 5, 1), table.scrolled[0])
    label = min(max(map(cell_width, ["place", *places])), _WIDEST_COLUMN)
    figures = len(str(max(table.costs.values()))) + 2
    column = min(max(figures, 4, *map(cell_width, table.rests)), max(_WIDEST_COLUMN, figures))
    rests = _around(
        table.rests, table.here[1], max((width - label) // (column + 2), 1), table.scrolled[1]
    )

    def cell(text: str, size: int, style: str = "") -> Content:
        text = clipped(text, size)
        return Content.assemble(" " * (size - cell_width(text)), (text, style))

    def figure(spot: tuple[str, str]) -> Content:
        if (cost := table.costs.get(spot)) is None:
            return cell("·", column, MUTED)
        if spot == table.here:
            return cell(f"► {cost}", column, "bold $text-primary")
        is_new = spot in table.changed
        return cell(
            f"○ {cost}" if is_new else str(cost), column, "bold $text-warning" if is_new else ""
        )

    blank = "none" if table.rests[1:] else "cost"
    heads = [cell("place", label, MUTED), *(cell(rest or blank, column, "bold") for rest in rests)]
    rows = [[cell(p, label, "bold"), *(figure((p, rest)) for rest in rests)] for p in places]
    is_part = not table.is_whole or len(places) * len(rests) < len(table.places) * len(table.rests)
    title = f"Least cost so far, by place and {rest_name}"
    key = f"► visited  ○ just set{'  shift+arrows: more' if is_part else ''}"
    lines = [Content(title), _muted(key), Content(), *map(Content("  ").join, [heads, *rows])]
    return _LINES.join(line.truncate(width, ellipsis=True) for line in lines)


def comparison_sheet(tallies: Mapping[Method, Tally], current: Method, width: int) -> Content:
    most = max((tally.visits for tally in tallies.values()), default=1)
    lines = [Content("How many states each search visits"), Content()]
    lines.append(_muted(f"  {'':<22}{'visits':>7}  answer"))
    for method in METHODS:
        name = Content(f"{'►' if method == current else ' '} {method_text(method):<23}")
        if not (tally := tallies.get(method)):
            lines += [name + _muted(f"{'…':>6}"), Content()]
            continue
        answer = "no win" if tally.answer is None else f"{tally.answer:,}"
        answer = "unfinished" if tally.is_cut_short else answer
        style = "$text-error" if tally.is_wrong else ""
        mark = Content.styled(f"{answer}{' ✗ wrong' if tally.is_wrong else ''}", style)
        bar = "━" * max(round(tally.visits / most * min(width - 3, 60)), 1)
        lines.append(Content.assemble(name, f"{tally.visits:>6,}  ", mark))
        lines.append(Content.styled(f"  {bar}", style or "$text-primary"))
    return _LINES.join(line.truncate(width, ellipsis=True) for line in lines)
