"""A level draft as JSON values. Unlike a level file, they can hold an invalid puzzle."""

from typing import Any

from puzzles.drafts.graph import GraphDraft
from puzzles.drafts.grid import GridDraft
from puzzles.drafts.joined import JoinedDraft
from puzzles.drafts.pack import Draft, LevelDraft
from puzzles.fields import Fields
from puzzles.grids.board import check_board
from puzzles.kinds.traps.names import check_names
from puzzles.registry import find_kind
from puzzles.scene import Cell
from puzzles.spec import GridSpec


def to_values(level: LevelDraft) -> dict[str, object]:
    """All that `from_values` needs to give it back."""
    draft = level.draft
    about = {key: value for key, value in level._asdict().items() if value is not None}
    del about["draft"]
    return about | vars(draft) | {"kind": draft.kind.name}


def from_values(values: dict[str, Any]) -> LevelDraft:
    """Damaged values raise `ValueError`, `LookupError` or `TypeError`."""
    fields = Fields(values)
    texts = ("title", "note", "chapter")
    title, note, chapter = (fields.text(key) if key in fields else None for key in texts)
    limit, par = (fields.cost(key) if key in fields else None for key in ("limit", "par"))
    return LevelDraft(_draft(values, fields), title, note, limit, par, fields.text("text"), chapter)


def _placed(entries: Any) -> tuple[tuple[Cell, str], ...]:
    return tuple(((int(row), int(column)), symbol) for (row, column), symbol in entries)


def _draft(values: dict[str, Any], fields: Fields) -> Draft:
    kind = find_kind(fields.text("kind"))
    if isinstance(kind.spec, GridSpec):
        settings = Fields(dict(values["settings"]))
        grid = GridDraft(
            kind,
            fields.number("rows"),
            fields.number("columns"),
            tuple(values["terrain"]),
            _placed(values["pieces"]),
            tuple((key, settings.setting(key, usual)) for key, usual in kind.spec.settings),
        )
        if kind.spec.joins:
            grid = JoinedDraft(**vars(grid), goals=_placed(values["goals"]))
        if grid.terrain:
            check_board(grid.terrain, kind.spec.tiles, kind.spec.longest_side)
        known = [piece.figure.symbol for piece in kind.spec.pieces]
        if any(symbol not in known for _, symbol in grid.pieces) or grid.resized() != grid:
            raise ValueError("the board and its pieces disagree")
        return grid
    graph = GraphDraft(
        kind,
        fields.number("rooms"),
        fields.roads("roads"),
        fields.number("start"),
        fields.number("end"),
        tuple(fields.numbers("switches")),
        tuple((row, column) for row, column in fields.lists("places", "row", "column")),
        tuple(fields.texts("names")) if "names" in fields else (),
    )
    check_names(graph.names, graph.rooms)
    named = [*graph.switches, *(room for road in graph.roads for room in road[:2])]
    named += filter(None, (graph.start, graph.end))
    if len(graph.places) not in (0, graph.rooms) or any(not 0 < r <= graph.rooms for r in named):
        raise ValueError("the rooms and their roads disagree")
    return graph
