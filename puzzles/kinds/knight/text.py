"""Knight puzzles as the judges and level files write them."""

from collections.abc import Sequence

from puzzles.board import outside
from puzzles.errors import InputError, InvalidPuzzleError, plural, quote
from puzzles.formats.fields import Fields
from puzzles.formats.lines import numbered_lines, whole_number
from puzzles.kind import Judge
from puzzles.kinds.knight.art import FLAG, HORSE
from puzzles.kinds.knight.rules import CHESS_BOARD, USUAL_LEAP, Knight, chess_square
from puzzles.level import Level

_NUMBERS_A_CASE = 5
_OFFSET_IN_CASE = {"size": 0, "start": 1, "target": 3}


def from_fields(fields: Fields) -> Knight:
    leap = fields.pair("leap") if "leap" in fields else USUAL_LEAP
    if "board" not in fields:
        return Knight(fields.pair("size"), fields.pair("start"), fields.pair("target"), leap)
    for key in _OFFSET_IN_CASE:
        if key in fields:
            raise InvalidPuzzleError(f"give either a board or '{key}', not both", key)
    return Knight.from_board(fields.board(), leap)


def to_fields(puzzle: Knight) -> dict[str, object]:
    leap: dict[str, object] = {} if puzzle.leap == USUAL_LEAP else {"leap": list(puzzle.leap)}
    if not puzzle.terrain:
        pairs = {"size": puzzle.size, "start": puzzle.origin, "target": puzzle.target}
        return leap | {key: list(pair) for key, pair in pairs.items()}
    rows = list(puzzle.terrain)
    for figure, (row, column) in ((HORSE, puzzle.origin), (FLAG, puzzle.target)):
        rows[row] = rows[row][:column] + figure.symbol + rows[row][column + 1 :]
    return leap | {"board": "\n".join(rows)}


def _write_cases(puzzles: Sequence[Knight]) -> str:
    cases = ("{}\n{} {}\n{} {}\n".format(p.size[0], *p.origin, *p.target) for p in puzzles)
    return f"{len(puzzles)}\n{''.join(cases)}"


def _misfit(puzzle: Knight) -> str | None:
    if puzzle.terrain:
        return "it has blocked cells"
    if sorted(puzzle.leap) != list(USUAL_LEAP):
        return "it has another leap"
    return None if puzzle.size[0] == puzzle.size[1] else "its board is not square"


JUDGE = Judge(_write_cases, _misfit, lambda puzzle: outside("the side", puzzle.size[0], 4, 300))


def read_counted_cases(text: str) -> list[Level]:
    """A count, then each case's side, start and target. Several such inputs may follow on."""
    numbers, lines = [], []
    for line, content in numbered_lines(text):
        for word in content.split():
            numbers.append(whole_number(word, line))
            lines.append(line)
    levels = []
    at = 0
    while at < len(numbers):
        count, first = numbers[at], at + 1
        if count < 1:
            raise InputError(f"the count of cases is {count}; it must be 1 or more", lines[at])
        whole = (len(numbers) - first) // _NUMBERS_A_CASE
        if whole < count:
            raise InputError(
                f"the count promises {plural(count, 'case')}, but the input ends after {whole}; "
                "a case is a side, a start and a target",
                lines[at],
            )
        at = first + count * _NUMBERS_A_CASE
        for case in range(first, at, _NUMBERS_A_CASE):
            side, row, column, target_row, target_column = numbers[case : case + _NUMBERS_A_CASE]
            try:
                knight = Knight((side, side), (row, column), (target_row, target_column))
            except InvalidPuzzleError as error:
                raise InputError(str(error), lines[case + _OFFSET_IN_CASE[error.field]]) from None
            levels.append(Level(knight))
    return levels


def read_square_pairs(text: str) -> list[Level]:
    """UVa's lines of two chess squares."""
    levels = []
    for line, content in numbered_lines(text):
        names = content.split()
        match [chess_square(name) for name in names]:
            case [tuple() as origin, tuple() as target]:
                levels.append(
                    Level(
                        Knight(CHESS_BOARD, origin, target),
                        title=" to ".join(names),
                        judge_sentence=f"To get from {' to '.join(names)} takes {{}} knight moves.",
                    )
                )
            case _:
                raise InputError(f"{quote(content)} is not two squares from a1 to h8", line)
    return levels
