"""From a command's arguments to its puzzles and moves."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from puzzles.errors import IllegalMoveError, InputError
from puzzles.game import Game
from puzzles.grids.notation import parse_route
from puzzles.level import Level
from puzzles.puzzle import Puzzle
from puzzles.readers.sources import Source, label, open_source, read_file
from puzzles.registry import kind_of
from puzzles.text import plural, printable
from tui.cli.arguments import flags_in
from tui.cli.streams import tell

_MOST_READINGS = 10


def read_source(options: Namespace) -> Source:
    """The source, with `--kind`, `--case` and `--limit` applied."""
    source = open_source(options.source, flags_in(options, options.kind))
    if options.case is not None:
        count = len(source.levels) if source.chosen is None else 1
        if options.case > count:
            cause = f"there is no case {options.case}; it holds {plural(count, 'puzzle')}"
            raise InputError(cause, source=label(options.source))
        if source.chosen is None:
            source = source._replace(chosen=options.case - 1)
    if "limit" in options:
        levels = [replace(each, limit=options.limit, judge_limit=None) for each in source.levels]
        source = source._replace(levels=levels)
    _note_guess(source)
    for reading in [level.reading for level in source.asked_for if level.reading][:_MOST_READINGS]:
        tell(f"note: read as {printable(reading)}")
    return source._replace(reader=partial(read_source, options))


def _note_guess(source: Source) -> None:
    """Another problem's input can pass for ours, and its answer would look right."""
    levels = source.asked_for
    for number, level in enumerate(levels, 1):
        if level.guess:
            which = f" (case {number:,} of {len(levels):,})" if len(levels) > 1 else ""
            named = level.judge.problem if level.judge else level.puzzle.kind
            advice = f"if that is right, --kind {named} drops this note"
            tell(f"note: read as {level.guess}{which}; {advice}")
            return


def note_bounds(source: Source, for_judge: bool = False) -> None:
    """Input that its judge would never set is solved all the same, but may be a slip."""
    levels = source.asked_for
    beyond = []
    for number, level in enumerate(levels, 1):
        # An answer that is just the par is not that of a judge with words of its own.
        usual = [judge for judge in kind_of(level.puzzle).judges[:1] if not judge.answer]
        judges = [level.judge] if level.judge else usual
        if (level.is_judge_input or for_judge) and not level.reading:
            for judge in judges:
                if cause := judge.cannot_hold(level.puzzle) or judge.out_of_bounds(level.puzzle):
                    beyond.append((number, cause))
    if beyond:
        which = f"case {beyond[0][0]}" if len(levels) > 1 else "this"
        others = f" (and {len(beyond) - 1:,} more)" if len(beyond) > 1 else ""
        note = f"{which}{others} is outside the judge's bounds: {beyond[0][1]}"
        tell(f"note: {note}")


def only_level(source: Source, purpose: str = "the moves are for") -> Level:
    """Raises `InputError` if it has several and none was chosen."""
    levels = source.asked_for
    if len(levels) > 1:
        cause = f"it holds {len(levels):,} puzzles; say which {purpose} with --case N"
        raise InputError(cause, source=source.name)
    return levels[0]


def read_moves(puzzle: Puzzle, words: Sequence[str]) -> list[str]:
    """From words of notation, or from the files that they name with `@`."""
    moves: list[str] = []
    for word in words:
        if len(word) > 1 and word.startswith("@") and not _is_a_move(puzzle, word):
            try:
                moves += parse_route(puzzle, read_file(word[1:]))
            except InputError as error:
                raise InputError(error.cause, error.line, label(word[1:])) from None
        else:
            moves += parse_route(puzzle, word)
    return moves


def _is_a_move(puzzle: Puzzle, word: str) -> bool:
    try:
        return bool(puzzle.parse_moves(word))
    except InputError:
        return False


def play_moves(game: Game, moves: Sequence[str]) -> str | None:
    """Play up to the first illegal move, and say what is wrong with that one."""
    for number, move in enumerate(moves, 1):
        try:
            game.play(move)
        except IllegalMoveError as error:
            return f"move {number} ({move}) is illegal: {error}"
    return None


def game_after(level: Level, words: Sequence[str]) -> Game:
    """Raises `InputError` for a move that is not legal."""
    game = Game(level.puzzle, level.limit)
    if fault := play_moves(game, read_moves(level.puzzle, words)):
        raise InputError(fault)
    return game
