"""Tell which form a text is in, and read it."""

import re

from puzzles.errors import InputError, quote
from puzzles.formats.boards import read_boards, starts_with_board
from puzzles.formats.lines import numbered_lines
from puzzles.kind import Kind
from puzzles.kinds import KINDS
from puzzles.level import Level

_LEVEL_FILE = re.compile(r"""^[ \t]*(?:\[\[?[ \t]*puzzle|["']?(?:format|kind)["']?[ \t]*=)""", re.M)


def read_text(text: str, kind: Kind | None = None) -> list[Level]:
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    body = text.lstrip()
    if not body:
        raise InputError("it is empty")
    if _LEVEL_FILE.search(text):
        from puzzles.formats.level_file import read_level_file  # tomllib is slow to import

        return read_level_file(text, kind)
    if "fewest:" in text:
        from puzzles.formats.share_code import read_codes

        return read_codes(text, kind)
    kinds = [kind] if kind else KINDS
    board_forms = [each for each in kinds if each.board]
    if board_forms and starts_with_board(body, board_forms):
        return read_boards(text, board_forms)
    for each in kinds:
        for form in each.forms:
            if re.match(form.opening, body):
                return form.read(text)
    line, content = next(numbered_lines(text))
    expected = f"for {kind.name}, {kind.example}" if kind else "a level file or a judge's input"
    raise InputError(f"{quote(content)} does not start a puzzle; expected {expected}", line)
