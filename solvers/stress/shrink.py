"""Smaller inputs to try in place of a failing one, boldest first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import islice

from puzzles.drafts.graph import GraphDraft
from puzzles.drafts.grid import GridDraft
from puzzles.drafts.pack import Draft, draft_of
from puzzles.scene import FLOOR, Cell, Road
from solvers.stress.suite import Trial

_Edit = Callable[[], Draft]
_SMALL_BOARD = 30  # cells
_SMALL_SIDE = 30
_MOST_RUNS = 2_000
_NONE = range(0)


def smaller_trials(trial: Trial) -> Sequence[Callable[[], Trial]]:
    """Each is built only when called, and may then prove invalid."""

    def without(cases: range) -> Trial:
        return trial[: cases.start] + trial[cases.stop :]

    def edited(at: int, edit: _Edit) -> Trial:
        return (*trial[:at], edit().build(), *trial[at + 1 :])

    makers = [partial(without, run) for run in _runs(len(trial)) if len(run) < len(trial)]
    drafts = [draft_of(puzzle) for puzzle in trial] if len(trial) <= 4 else []
    for at, draft in enumerate(drafts):
        edits = _grid_edits(draft) if isinstance(draft, GridDraft) else _graph_edits(draft)
        makers += [partial(edited, at, edit) for edit in edits]
    return makers


def _runs(length: int) -> Iterator[range]:
    """The whole, its halves, its quarters, and so on down to single items."""
    size = length
    while size:
        yield from (range(at, min(at + size, length)) for at in range(0, length, size))
        size = (size + 1) // 2 if size > 1 else 0


def _spare_lines(length: int, taken: Sequence[int], size: int, is_open: bool) -> list[range]:
    """Runs of rows or columns without a piece. On an open board, one for each gap will do."""
    stride = max(size // 2, 1) if length > _SMALL_SIDE else 1
    gaps = [0, *(line + 1 for line in taken)]
    firsts = gaps if is_open else sorted({*gaps, *range(0, length, stride)})
    runs = (range(first, first + size) for first in dict.fromkeys(firsts))
    return [run for run in runs if run.stop <= length and not any(line in run for line in taken)]


def _grid_edits(draft: GridDraft) -> Iterator[_Edit]:
    cells = [cell for cell, _ in draft.pieces]
    is_open = not draft.terrain
    for size in dict.fromkeys(len(run) for run in _runs(max(draft.rows, draft.columns))):
        rows = _spare_lines(draft.rows, [row for row, _ in cells], size, is_open)
        columns = _spare_lines(draft.columns, [column for _, column in cells], size, is_open)
        yield from (partial(draft.without_lines, run, _NONE) for run in rows)
        yield from (partial(draft.without_lines, _NONE, run) for run in columns)
        if is_open:  # it may have to stay square
            yield from (
                partial(draft.without_lines, one, other) for one in rows for other in columns
            )

    def cleared(some: range) -> GridDraft:
        """Without the walls and tiles of these cells, in reading order."""
        width = draft.columns
        flat = ground[: some.start] + FLOOR * len(some) + ground[some.stop :]
        terrain = tuple(flat[at : at + width] for at in range(0, len(flat), width))
        return replace(draft, terrain=terrain if flat.strip(FLOOR) else ())

    def shifted(cell: Cell, to: Cell) -> GridDraft:
        pieces = [(to if at == cell else at, symbol) for at, symbol in draft.pieces]
        return replace(draft, pieces=tuple(sorted(pieces)))

    ground = "".join(draft.terrain)
    runs = islice(_runs(len(ground)), _MOST_RUNS)
    yield from (partial(cleared, run) for run in runs if ground[run.start : run.stop].strip(FLOOR))
    yield from (partial(draft.without, cell) for cell in cells)
    for key, value in draft.settings:
        if type(value) is int:
            yield from (partial(draft.with_setting, key, n) for n in (0, 1, value - 1) if n < value)
    # Moving the pieces together frees lines. Among many walls it would mostly use up the time.
    if is_open or draft.rows * draft.columns <= _SMALL_BOARD:
        for row, column in cells:
            nearer = [(to, column) for to in (0, row // 2, row - 1)]
            nearer += [(row, to) for to in (0, column // 2, column - 1)]
            for to in dict.fromkeys(nearer):
                if draft.holds(to) and draft.symbol_at(to) == FLOOR:
                    yield partial(shifted, (row, column), to)


def _graph_edits(draft: GraphDraft) -> Iterator[_Edit]:
    spare = [room for room in range(1, draft.rooms + 1) if room not in (draft.start, draft.end)]

    def without_rooms(run: range) -> GraphDraft:
        return reduce(GraphDraft.without_room, spare[run.start : run.stop][::-1], draft)

    def with_roads(run: range, roads: Sequence[Road]) -> GraphDraft:
        return replace(draft, roads=(*draft.roads[: run.start], *roads, *draft.roads[run.stop :]))

    def repriced(run: range, price: Callable[[int], int]) -> GraphDraft:
        roads = draft.roads[run.start : run.stop]
        return with_roads(
            run, [road._replace(cost=max(price(int(road.cost)), 1)) for road in roads]
        )

    def contracted(run: range) -> GraphDraft:
        """The two ends of each of these roads become one room."""
        joined = {room: room for room in range(1, draft.rooms + 1)}

        def root(room: int) -> int:
            while joined[room] != room:
                joined[room] = room = joined[joined[room]]
            return room

        for tail, head, _ in draft.roads[run.start : run.stop]:
            joined[root(head)] = root(tail)
        numbers = {room: at for at, room in enumerate(sorted({*map(root, joined)}), 1)}
        new = {room: numbers[root(room)] for room in joined}
        roads = (Road(new[tail], new[head], cost) for tail, head, cost in draft.roads)
        start = new[draft.start]
        end = new[draft.end]
        switches = tuple(sorted({new[room] for room in draft.switches} - {start, end}))
        kept = tuple(road for road in roads if road.tail != road.head)
        return GraphDraft(draft.kind, len(numbers), kept, start, end, switches)

    roads = list(_runs(len(draft.roads)))
    yield from (partial(contracted, run) for run in roads)
    yield from (partial(without_rooms, run) for run in _runs(len(spare)))
    yield from (partial(with_roads, run, ()) for run in roads)
    yield from (partial(draft.with_switch_toggled, room) for room in draft.switches)
    for price in (lambda _: 1, lambda cost: cost // 2, lambda cost: cost - 1):
        yield from (partial(repriced, run, price) for run in roads)
