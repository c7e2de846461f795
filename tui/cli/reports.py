"""The answers in words, for a person to read."""

import io
import sys
from collections.abc import Sequence

from puzzles.game import Game
from puzzles.level import Level
from puzzles.puzzle import Outcome
from puzzles.text import cell_width
from solvers.grading import Grade
from solvers.solver import Advice, Option, Review, Solution, Status
from tui.cli.streams import needs_ascii
from tui.wording.phrases import GAVE_UP, IMPOSSIBLE, amount, padded, sentence, title_of

_LONGEST_ROUTE = 200


def page(ascii_only: bool) -> tuple[int, bool]:
    """The output's width, and whether it takes only ASCII."""
    from shutil import get_terminal_size

    return get_terminal_size().columns, needs_ascii(ascii_only)


def _heading(level: Level, number: int | None) -> list[str]:
    about = f"{level.puzzle.kind}, {level.puzzle.scene(level.puzzle.start).size}"
    if level.title or number:
        about = f"{title_of(level, number or 1)} ({about})"
    return [about] if (number or 1) == 1 else ["", about]


def _route(moves: Sequence[str], gap: str) -> str:
    if len(moves) <= _LONGEST_ROUTE or not gap:  # letters that run together are for copying
        return gap.join(moves)
    half = _LONGEST_ROUTE // 2
    left_out = f"... {len(moves) - 2 * half:,} more (--json has all) ..."
    return " ".join([*moves[:half], left_out, *moves[-half:]])


def solution_text(
    level: Level,
    number: int | None,
    solution: Solution,
    moves: Sequence[str],
    ascii_only: bool,
    symbols: tuple[str, str] = ("", ""),
) -> str:
    """`symbols` are ours, and those to draw the board with in their place."""
    from tui.drawing.plain_text import scene_text

    puzzle = level.puzzle
    board = scene_text(puzzle.scene(puzzle.start), *page(ascii_only))
    board = [line.translate(str.maketrans(*symbols)) for line in board]
    lines = _heading(level, number) + (["", *board, ""] if board else [])
    if solution.cost is None:
        lines.append(GAVE_UP if solution.status is Status.GAVE_UP else IMPOSSIBLE)
    elif solution.status is Status.OVER_LIMIT:
        lines.append(f"Over the limit: it needs {solution.cost}, the limit is {level.limit}.")
    else:
        limit = "" if level.limit is None else f" (limit {level.limit})"
        lines.append(f"Par {solution.cost}{limit}")
        if level.judge and level.judge.counts_cells:
            printed = level.judge_answer(solution.cost)
            lines[-1] += f"; {level.judge.problem} counts the start too, and prints {printed}"
    if moves:
        lines.append(f"Route: {_route(moves, puzzle.move_gap)}")
    return "\n".join(lines)


def advice_text(level: Level, number: int | None, game: Game, advice: Advice) -> str:
    lines = _heading(level, number) if number else []
    if game.finished:
        return "\n".join([*lines, _ending(game)])
    if advice.remaining is not None:
        lines.append(f"Spent {advice.spent}; {amount(game.puzzle, advice.remaining)} to win.")
        if advice.status is Status.OVER_LIMIT:
            lines[-1] += f" That is over the limit of {game.limit}."
    elif advice.status is Status.GAVE_UP:
        lines.append(GAVE_UP)
    else:
        lines.append("There is no win from here." if game.moves else IMPOSSIBLE)
    after = {step.move: step.state for step in game.puzzle.steps(game.state)}

    def verdict(option: Option) -> str:
        if option.to_win is None:
            loses = game.puzzle.outcome(after[option.move]) is Outcome.LOST
            sign, words = ("-", "dead end") if option.known else ("?", "not known")
            return f"{sign:>6}  {'losing' if loses else words}"
        words = ""
        if advice.remaining is not None:
            extra = option.to_win - advice.remaining
            words = f"+{extra}" if extra else "best"
        return f"{option.to_win:>6}  {words}"

    width = max([4, *map(cell_width, after)])
    if advice.options:
        lines.append(f"{'move':<{width}}  to win")
    lines += [
        f"{padded(option.move, width)}  {verdict(option)}".rstrip() for option in advice.options
    ]
    return "\n".join(lines)


def _ending(game: Game) -> str:
    spent = amount(game.puzzle, game.spent)
    outcome = game.puzzle.outcome(game.state)
    if outcome is Outcome.LOST:
        return f"Lost after {spent}: {game.puzzle.why_lost(game.state)}."
    if outcome is Outcome.WON and game.out_of_limit:
        return f"Lost: the goal took {spent}, over the limit of {game.limit}."
    if game.out_of_limit:
        return f"Lost: the limit of {game.limit} is spent."
    return f"Won with {spent}." if outcome is Outcome.WON else f"Not won yet, after {spent}."


def review_text(
    game: Game, review: Review, grades: Sequence[Grade], fault: str | None, ascii_only: bool
) -> str:
    from tui.drawing.look import TO_ASCII
    from tui.wording.grades import chart, first_mistake, mark_of

    verdict = first_mistake(game.puzzle, review, game.moves, in_words=False)
    lines = [sentence(fault) if fault else _ending(game), verdict]
    if not grades:
        return "\n".join(lines)
    digits = len(str(len(grades)))
    widest = max(4, *(cell_width(each.step.move) for each in grades))
    moves = game.puzzle.spelt(game.puzzle.start, (each.step for each in grades))
    rows = [
        f"{number:>{digits}} {padded(moves[number - 1], widest)}  "
        f"{'-' if each.left is None else each.left:>6}  {mark_of(each).text}"
        for number, each in enumerate(grades, 1)
    ]
    if len(rows) > _LONGEST_ROUTE:
        half = _LONGEST_ROUTE // 2
        rows[half:-half] = [f"... {len(rows) - 2 * half:,} more ..."]
    width, ascii_only = page(ascii_only)
    pointer = review.first_mistake and review.first_mistake - 1
    bars = "\n".join(chart(review.par, grades, min(width, 72), 4, pointer))
    if pointer is not None:
        bars += " first mistake"
    table = [f"{'':>{digits}} {'move':<{widest}}  to win", *rows]
    drawn = bars.translate(TO_ASCII) if ascii_only else bars
    return "\n".join([*lines, "", *table, "", "Cost to win", drawn])


def print_level_file(levels: list[Level]) -> None:
    """To standard output."""
    from puzzles.formats.level_writer import write_levels  # an answer does not wait for it

    print_utf8(write_levels(levels))


def print_utf8(text: str) -> None:
    """For a format that is UTF-8 whatever the locale."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    print(text, end="")
