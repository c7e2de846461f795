"""A board being edited."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from puzzles.errors import InvalidPuzzleError, RefusedEditError, RulesError
from puzzles.fields import Fields, Setting
from puzzles.grids.board import cells_with, with_symbols
from puzzles.grids.tiles import CRUMBLED, FIRE, MIRRORED, TURNED, Idea
from puzzles.kind import Kind
from puzzles.puzzle import Puzzle
from puzzles.scene import FLOOR, WALL, Cell, GridScene, Piece, Scene, cell_text
from puzzles.spec import GridSpec, PieceSpec


@dataclass(frozen=True)
class GridDraft:
    """Pieces are kept apart from the terrain, so that an open board of any size costs nothing."""

    kind: Kind
    rows: int = 8
    columns: int = 8
    terrain: tuple[str, ...] = ()  # empty when there are no walls or tiles
    pieces: tuple[tuple[Cell, str], ...] = ()  # in reading order, each with its symbol
    settings: tuple[tuple[str, Setting], ...] = ()

    @classmethod
    def of(cls, kind: Kind, puzzle: Puzzle) -> GridDraft:
        draft = cls(kind)
        fields = Fields(kind.to_fields(puzzle))
        settings = [(key, fields.setting(key, usual)) for key, usual in draft.spec.settings]
        symbols = "".join(piece.figure.symbol for piece in draft.spec.pieces)
        if "board" in fields:
            rows = fields.board()
            shown = {symbol: symbol for symbol in symbols} | dict(draft.spec.overlaps)
            clear = dict.fromkeys(map(ord, shown), FLOOR)
            size = (len(rows), len(rows[0]))
            terrain = [row.translate(clear) for row in rows]
            pieces = [
                (at, each) for key in shown for at in cells_with(rows, key) for each in shown[key]
            ]
        else:
            size = fields.pair("size")
            terrain = []
            pieces = [(fields.pair(piece.key), piece.figure.symbol) for piece in draft.spec.pieces]
        return cls(kind, *size, _unless_open(terrain), tuple(sorted(pieces)), tuple(settings))

    @property
    def spec(self) -> GridSpec:
        assert isinstance(self.kind.spec, GridSpec)
        return self.kind.spec

    def piece_spec(self, symbol: str) -> PieceSpec:
        return next(piece for piece in self.spec.pieces if piece.figure.symbol == symbol)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns

    def piece_at(self, cell: Cell) -> str | None:
        """The top one, where a piece stands on a goal."""
        symbols = [symbol for place, symbol in self.pieces if place == cell]
        if len(symbols) > 1 and self.spec.overlaps:
            return min(symbols, key=lambda symbol: self.piece_spec(symbol).is_goal)
        return symbols[0] if symbols else None

    def _can_share(self, one: str, other: str) -> bool:
        return any({one, other} == set(pair) for _, pair in self.spec.overlaps)

    def _board_symbols(self) -> dict[Cell, str]:
        """What a level file shows for the pieces."""
        overlaps = self.spec.overlaps
        symbols: dict[Cell, str] = {}
        for cell, symbol in self.pieces:
            pair = {symbol, symbols.get(cell)}
            symbols[cell] = next((s for s, both in overlaps if set(both) == pair), symbol)
        return symbols

    def symbol_at(self, cell: Cell) -> str:
        return self.piece_at(cell) or (self.terrain[cell[0]][cell[1]] if self.terrain else FLOOR)

    def scene(self) -> GridScene:
        goals: list[Piece] = []
        movers: list[Piece] = []
        counts = Counter(cell for cell, _ in self.pieces)
        for cell, symbol in self.pieces:
            piece = self.piece_spec(symbol)
            figure = piece.on_goal if piece.on_goal and counts[cell] > 1 else piece.figure
            (goals if piece.is_goal else movers).append(Piece(figure, cell))
        return GridScene(self.rows, self.columns, self.terrain, (*goals,), (*movers,), ())

    change_word = "toggled"  # for what is tried on each cell, to see how par would change

    def is_bare(self, part: Cell | int) -> bool:
        """Whether this cell is plain floor."""
        return not isinstance(part, int) and self.symbol_at(part) == FLOOR

    def build(self) -> Puzzle:
        """The puzzle; or `InvalidPuzzleError`, which says what to do."""
        if shortfall := self._shortfall():
            raise InvalidPuzzleError(shortfall, "board")
        values = self.values()
        is_crowded = len(dict(self.pieces)) < len(self.pieces)
        if "board" in values and is_crowded and not self.spec.overlaps:
            raise InvalidPuzzleError("move apart the pieces that share a cell", "board")
        try:
            return self.kind.from_fields(Fields(values))
        except RulesError as error:  # rules may well trip over a board that is half made
            raise InvalidPuzzleError(str(error), "board") from error

    def values(self) -> dict[str, object]:
        """Its keys in a level file, whether or not they make a valid puzzle."""
        values: dict[str, object] = {
            key: list(value) if isinstance(value, tuple) else value for key, value in self.settings
        }
        has_twins = len({symbol for _, symbol in self.pieces}) < len(self.pieces)
        if not (self.terrain or has_twins) and self.spec.longest_open_side:
            values["size"] = [self.rows, self.columns]
            values |= {self.piece_spec(symbol).key: list(cell) for cell, symbol in self.pieces}
        else:
            values["board"] = "\n".join(with_symbols(self._terrain_rows(), self._board_symbols()))
        return values

    def _shortfall(self) -> str | None:
        symbols = "".join(symbol for _, symbol in self.pieces)
        absent = [
            s.figure for s in self.spec.pieces if s.required and s.figure.symbol not in symbols
        ]
        if absent:
            return f"place the {absent[0].name} ({absent[0].symbol})"
        return self.spec.shortfall(symbols)

    def _terrain_rows(self) -> list[str]:
        return list(self.terrain or [FLOOR * self.columns] * self.rows)

    @property
    def takes_walls(self) -> bool:
        return max(self.rows, self.columns) <= self.spec.longest_side

    def painted(self, cell: Cell, symbol: str) -> GridDraft:
        """A piece of which there is only one moves here."""
        is_ground = symbol == WALL or symbol in self.spec.tiles
        if is_ground and not self.takes_walls:
            longest = self.spec.longest_side
            raise RefusedEditError(f"walls and tiles need a board of at most {longest:,} a side")
        pieces = [(at, s) for at, s in self.pieces if at != cell or self._can_share(s, symbol)]
        if not is_ground and symbol != FLOOR:
            if self.piece_spec(symbol).most == 1 or not self.takes_walls:
                pieces = [piece for piece in pieces if piece[1] != symbol]
            pieces = sorted([*pieces, (cell, symbol)])
        terrain = self.terrain
        if is_ground or terrain:
            ground = {cell: symbol if is_ground else FLOOR}
            terrain = _unless_open(with_symbols(self._terrain_rows(), ground))
        return replace(self, terrain=terrain, pieces=tuple(pieces))

    def moved(self, origin: Cell, destination: Cell) -> GridDraft:
        """A piece already at the destination takes the place that this one left."""
        symbol = self.piece_at(origin)
        other = self.piece_at(destination)
        if symbol is None or origin == destination:
            return self
        pieces = list(self.pieces)
        pieces.remove((origin, symbol))
        if other and self._can_share(symbol, other):
            other = None
        draft = replace(self, pieces=tuple(pieces)).painted(destination, symbol)
        return draft.painted(origin, other) if other else draft

    def starting_as(self, scene: Scene) -> GridDraft | None:
        """The draft that looks like this position of its own game, if a level can."""
        assert isinstance(scene, GridScene)
        known = {piece.figure.symbol for piece in self.spec.pieces}
        ground = WALL + self.spec.tiles
        rows = (row.replace(CRUMBLED, WALL) for row in scene.terrain)
        terrain = ["".join(each if each in ground else FLOOR for each in row) for row in rows]
        pairs = dict(self.spec.overlaps)
        standing = (*scene.goals, *scene.pieces)
        pieces = [(cell, pairs.get(figure.symbol, figure.symbol)[0]) for figure, cell in standing]
        for (row, column), symbol in pieces:
            if symbol not in known or (terrain and terrain[row][column] != FLOOR):
                return None
        if len(dict(pieces)) < len(pieces) and not pairs:
            return None
        return replace(self, terrain=_unless_open(terrain), pieces=tuple(sorted(pieces)))

    def resized(self, top: int = 0, bottom: int = 0, left: int = 0, right: int = 0) -> GridDraft:
        """Add this many lines of floor on each side, or cut them off if negative."""
        rows = self.rows + top + bottom
        columns = self.columns + left + right
        longest = max(self.spec.longest_side, 0 if self.terrain else self.spec.longest_open_side)
        if min(rows, columns) < 1 or max(rows, columns) > longest:
            raise RefusedEditError(f"a side runs from 1 to {longest:,} cells")
        terrain = [
            (FLOOR * left + self.terrain[row][max(-left, 0) :]).ljust(columns, FLOOR)[:columns]
            if 0 <= row < self.rows
            else FLOOR * columns
            for row in (range(-top, rows - top) if self.terrain else ())
        ]
        return self._remapped(rows, columns, terrain, lambda r, c: (r + top, c + left))

    def without_lines(self, rows: range, columns: range) -> GridDraft:
        """Close up over these rows and columns, which hold no piece."""

        def closed_up(row: int, column: int) -> Cell:
            up = len(rows) if row >= rows.stop else 0
            left = len(columns) if column >= columns.stop else 0
            return row - up, column - left

        kept = self.terrain[: rows.start] + self.terrain[rows.stop :]
        terrain = [row[: columns.start] + row[columns.stop :] for row in kept]
        return self._remapped(
            self.rows - len(rows), self.columns - len(columns), terrain, closed_up
        )

    def rotated(self) -> GridDraft:
        """A quarter turn clockwise."""
        terrain = [
            "".join(line).translate(TURNED) for line in zip(*self.terrain[::-1], strict=True)
        ]
        return self._remapped(self.columns, self.rows, terrain, lambda r, c: (c, self.rows - 1 - r))

    def mirrored(self) -> GridDraft:
        """Left for right."""
        terrain = [row[::-1].translate(MIRRORED) for row in self.terrain]
        last = self.columns - 1
        return self._remapped(self.rows, self.columns, terrain, lambda r, c: (r, last - c))

    def _remapped(
        self, rows: int, columns: int, terrain: Sequence[str], to: Callable[[int, int], Cell]
    ) -> GridDraft:
        draft = replace(self, rows=rows, columns=columns, terrain=_unless_open(terrain))
        pieces = [(to(*cell), symbol) for cell, symbol in self.pieces if draft.holds(to(*cell))]
        return replace(draft, pieces=tuple(sorted(pieces)))

    def with_setting(self, key: str, value: Setting) -> GridDraft:
        return replace(self, settings=tuple((dict(self.settings) | {key: value}).items()))

    def parts(self, near: Cell) -> Iterator[Cell]:
        """The cells that `toggled` can change, in growing rings."""
        row, column = near
        for reach in range(max(self.rows, self.columns) if self.takes_walls else 0):
            for r in range(max(row - reach, 0), min(row + reach + 1, self.rows)):
                stride = 1 if abs(r - row) == reach else 2 * reach
                for c in range(column - reach, column + reach + 1, stride):
                    if self.holds((r, c)) and not self.piece_at((r, c)):
                        yield r, c

    def toggled(self, cell: Cell) -> GridDraft:
        """Floor becomes wall, and a wall or tile becomes floor."""
        return self.painted(cell, WALL if self.symbol_at(cell) == FLOOR else FLOOR)

    def removable(self) -> Iterator[Cell]:
        """Its walls and tiles, in reading order. Fire is not ground, and stays."""
        for row, text in enumerate(self.terrain):
            yield from ((row, at) for at, symbol in enumerate(text) if symbol not in FLOOR + FIRE)

    def without(self, cell: Cell) -> GridDraft:
        return self.painted(cell, FLOOR)

    def name_of(self, cell: Cell) -> str:
        return cell_text(cell)

    def lacking(self, idea: Idea) -> list[GridDraft]:
        """Each way of doing without the idea; none, if it is not here."""
        if idea.allowance:
            is_allowed = dict(self.settings)[idea.allowance]
            return [self.with_setting(idea.allowance, 0)] if is_allowed else []
        if idea.kept is not None:
            counts = Counter(symbol for _, symbol in self.pieces if symbol in idea.symbols)
            return [self.without(at) for at, symbol in self.pieces if counts[symbol] > idea.kept]
        cleared = dict.fromkeys(map(ord, idea.symbols), FLOOR)
        terrain = _unless_open([row.translate(cleared) for row in self.terrain])
        pieces = tuple(piece for piece in self.pieces if piece[1] not in idea.symbols)
        bare = replace(self, terrain=terrain, pieces=pieces)
        return [] if bare == self else [bare]


def _unless_open(rows: Sequence[str]) -> tuple[str, ...]:
    return tuple(rows) if any(row.strip(FLOOR) for row in rows) else ()
