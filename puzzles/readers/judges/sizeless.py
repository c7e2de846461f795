"""A board without a size line, where only the look of the lines says where it ends."""

import re
from collections.abc import Sequence

from puzzles.errors import AmbiguousCommentsError, InputError
from puzzles.level import Level
from puzzles.readers.judges.lookahead import Lookahead
from puzzles.readers.judges.page import Found, Line, numbers_in
from puzzles.readers.judges.rows import MOST_CELLS_A_SIDE, Alphabet, cells_of, is_word
from puzzles.scene import FLOOR, WALL
from puzzles.text import quote


def gather_rows(alphabet: Alphabet, first: Line, lines: Lookahead) -> list[Line]:
    rows = [first]
    while len(rows) <= MOST_CELLS_A_SIDE:
        if _is_double_spaced(alphabet, rows, lines):
            lines.take()
        elif not _goes_on(alphabet, rows, lines):
            break
        rows.append(lines.peek())
        lines.take()
    return rows


def _goes_on(alphabet: Alphabet, rows: list[Line], lines: Lookahead) -> bool:
    text = lines.peek().text
    after = lines.peek(1).text
    width = len(rows[0].text)
    if text == WALL and width > 2 and all(row.text[0] == WALL for row in rows):
        return False  # an empty comment line
    if len(text) == width == len(after) > 1 and alphabet.is_row(after) and not numbers_in(text):
        return True  # it stands between rows
    if alphabet.is_damaged_beside(text, rows[-1].text):
        return True
    if alphabet.is_aside(text, rows[-1].text) and not alphabet.is_row(after):
        return alphabet.is_row(text) and not alphabet.has_pieces(rows)  # they may be in the word
    return alphabet.may_be_row(text)


def _is_double_spaced(alphabet: Alphabet, rows: list[Line], lines: Lookahead) -> bool:
    """Some editors paste a blank line after every line."""
    blank, row, after = (lines.peek(past).text for past in range(3))
    if blank or len(row) != len(rows[0].text) or not alphabet.is_row(row) or alphabet.is_row(after):
        return False
    if len(rows) > 1:
        return rows[-1].number == rows[-2].number + 2
    try:
        return not alphabet.level(rows, has_marks=False)  # a whole board in one row
    except InputError:
        return True


def read_rows(alphabet: Alphabet, rows: list[Line], comments: bool | None) -> Level:
    """Nothing in the text says whether a `#` that starts every row is a wall."""
    if not all(row.text.startswith(WALL) for row in rows):
        return alphabet.level(rows, has_marks=False)
    if comments is not None or not all(row.text[1:2].isspace() for row in rows):
        return alphabet.level(rows, has_marks=bool(comments))
    as_comments = alphabet.level(rows, has_marks=True)
    if not all(cells_of(row.text).startswith(WALL * 2) for row in rows):
        raise AmbiguousCommentsError(rows[0].text, rows[0].number)
    # Behind a wall, one more changes nothing, so go by whether the cells are spaced.
    return alphabet.level(rows, has_marks=False) if " " in rows[0].text[2:].strip() else as_comments


def is_surely_a_board(alphabet: Alphabet, rows: list[Line]) -> bool:
    """As against an ornament, an ellipsis, or a word that happens to be all symbols."""
    clean = [row.text for row in rows if alphabet.is_row(row.text)]
    has_pieces = alphabet.has_pieces(rows)
    if has_pieces and clean and WALL in rows[0].text[1:]:
        return True
    has_terrain = any(FLOOR in text or text.count(WALL) > 1 for text in clean)
    is_varied = has_pieces or {WALL, FLOOR} <= {*"".join(clean)}
    return len(rows) > MOST_CELLS_A_SIDE or (len(rows) > 1 and has_terrain and is_varied)


def is_likely_a_board(alphabet: Alphabet, rows: list[Line]) -> bool:
    """Less sure: pieces and terrain, with at most one wrong character, and unlike a sentence."""
    cells = "".join(cells_of(row.text) for row in rows)
    strays = alphabet.strays(cells)
    is_escape = rows[0].is_quoted and re.fullmatch(r"\\..?|.n", strays)  # `\m`, `/n`
    is_one_slip = len(strays) < 2 or is_escape
    if len(cells) < 3 or not is_one_slip or not alphabet.has_pieces(rows):
        return False
    if len(rows) > 1 and len({len(row.text) for row in rows}) == 1:
        return not all(is_word(row.text) for row in rows)
    is_plain_string = rows[0].is_quoted and not (strays or rows[0].is_computed)
    if is_plain_string and len({*cells}) == len(cells):
        return False  # a program's list of the symbols
    sentence = r"# .*|#?[A-Za-z]++(?:\.|\.{3})?|(?:[A-Z]\.)++"  # `# R`, `#ok`, `No...`, `N.B.`
    is_prose = cells.strip("#.o") and all(re.fullmatch(sentence, row.text) for row in rows)
    return not is_prose and (WALL in cells or FLOOR in cells)


def refuse_short_rows(alphabet: Alphabet, text: str, found: Sequence[Found]) -> None:
    """One slip turns the first or last row of a narrow board into a word, a number or a mark."""
    narrow = [
        (line, board)
        for line, level in found
        if not level.is_judge_input
        and len((board := getattr(level.puzzle, "board", ["wide"]))[0]) < 4
    ]
    lines = text.split("\n") if narrow else []
    for top, board in narrow:
        for row, beside in ((top, top - 1), (top + len(board) - 1, top + len(board))):
            if not 0 < beside <= len(lines) or not alphabet.is_row(lines[row - 1].strip()):
                continue
            other = lines[beside - 1].strip()
            extra = len(other) - len(lines[row - 1].strip())
            has_one_slip = extra in (0, 1) and len(alphabet.strays(other)) == 1
            lacks_a_cell = extra == -1 and alphabet.is_row(other)
            if (has_one_slip or lacks_a_cell) and " " not in other and not is_word(other):
                cause = "touches the board, and may be a damaged row; mend it, or add a size line"
                raise InputError(f"{quote(other)} {cause}", beside)
