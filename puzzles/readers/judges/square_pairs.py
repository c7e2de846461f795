"""Finds lines of two chess squares, such as `e2 e4`."""

import re
from collections.abc import Iterable, Iterator

from puzzles.errors import InputError
from puzzles.grids.notation import CHESS_BOARD, chess_square
from puzzles.kind import SquaresForm
from puzzles.level import Level
from puzzles.readers.judges.page import Found, Line, LineOrFound, refuse_computed
from puzzles.text import quote

_FILES = frozenset("abcdefghABCDEFGH")


def find_square_pairs(form: SquaresForm, items: Iterable[LineOrFound]) -> Iterator[LineOrFound]:
    """UVa's lines of two chess squares."""
    previous_was_pair = has_pairs = False
    damaged: Line | None = None  # only beside whole pairs is it known for one
    for item in items:
        if isinstance(item, Found):
            yield item
            continue
        text = item.text.removeprefix("#").partition("#")[0].strip()
        starts_with_square = text[1:2].isdigit() and text[0].isalpha() and text.isascii()
        # `e2 e4`, or even `z9, a10`
        is_pair = starts_with_square and bool(re.fullmatch(r"(\w\d+)[\s,]+[a-zA-Z]\d+", text))
        if is_pair or (starts_with_square and previous_was_pair and chess_square(text[:2])):
            has_pairs = True
            refuse_computed([item])
            yield _square_pair(form, text, item.number)
        else:
            if not damaged and _is_damaged_pair(item.text):
                damaged = item
            yield item
        if damaged and has_pairs:
            raise _not_two_squares(damaged.text, damaged.number)
        previous_was_pair = is_pair or (previous_was_pair and not text)


def _is_damaged_pair(text: str) -> bool:
    text = text.removeprefix("# ")
    if len(text) < 4 or len(text) > 12 or _FILES.isdisjoint(text):
        return False
    square, gap = "[a-hA-H][1-8]", r"[\s,]+"  # `e2`, and `, `
    slip = rf"(?:[a-hA-H].?|.?[1-8]|[a-hA-H].[1-8]|.{square}|{square}.)"  # `al`, `?1`, `a1x`
    # `al b2`, `a1b2` or `? a1 b2`
    pair = rf"{slip}{gap}{square}|{square}{gap}{slip}|(?:. )?{square}.?{square}"
    return bool(re.fullmatch(pair, text))


def _not_two_squares(text: str, line: int) -> InputError:
    return InputError(f"{quote(text)} is not two squares from a1 to h8", line)


def _square_pair(form: SquaresForm, text: str, line: int) -> Found:
    names = text.replace(",", " ").split()
    match [chess_square(name) for name in names]:
        case [tuple() as origin, tuple() as target]:
            route = " to ".join(names)
            puzzle = form.build(CHESS_BOARD, origin, target)
            sentence = form.sentence.format(route=route, cost="{}")
            return Found(line, Level(puzzle, route, judge_sentence=sentence))
    raise _not_two_squares(text, line)
