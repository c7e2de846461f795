"""`fewest generate`: new puzzles."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from itertools import count

from puzzles.errors import InputError
from puzzles.level import Level
from puzzles.puzzle import Puzzle
from puzzles.readers.flags import Flags
from puzzles.readers.sources import open_source
from puzzles.registry import built_in_kinds, find_judge, find_kind
from puzzles.text import printable, quote
from solvers.analysis.difficulty import Difficulty
from solvers.budget import OutOfBudgetError
from solvers.generate.hardest import hardest_start
from solvers.generate.maker import generate as generate_level
from solvers.generate.request import LevelRequest, UnmetRequestError
from tui.cli.arguments import KINDS_HELP, add_graph_flags, add_rules, flags_in, whole_number
from tui.cli.progress import metered
from tui.cli.reports import print_level_file
from tui.cli.status import ExitStatus
from tui.cli.streams import tell

_MOST_REPEATS = 20
_IDEAS = ", ".join({idea.name: None for kind in built_in_kinds() for idea in kind.spec.ideas})


def _size(text: str) -> tuple[int, int]:
    sides = text.lower().replace("×", "x").split("x")
    if len(sides) > 2 or not all(side.isascii() and side.isdigit() for side in sides):
        raise ArgumentTypeError(f"{quote(text)} is not rows x columns, such as 6x8")
    return whole_number(1)(sides[0]), whole_number(1)(sides[-1])


def _names(text: str) -> list[str]:
    if not (names := text.lower().replace(",", " ").split()):
        raise ArgumentTypeError(f"name an idea: {_IDEAS}")
    return names


def _origin(name: str, flags: Flags) -> Level:
    source = open_source(name, flags)
    if len(source.asked_for) > 1:
        cause = f"it holds {len(source.levels):,} puzzles, and --from takes one"
        raise InputError(f"{cause}; give a level's id or share code", source=name)
    return source.asked_for[0]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("kind", metavar="KIND", help=KINDS_HELP)
    parser.add_argument(
        "--seed", metavar="S", type=printable, help="the same seed gives the same puzzle"
    )
    parser.add_argument("--count", metavar="N", type=whole_number(1), default=1, help="how many")
    parser.add_argument("--par", metavar="N", type=whole_number(0), help="exactly this par")
    parser.add_argument(
        "--difficulty",
        choices=("easy", "medium", "hard", "expert"),
        help="how hard it is for a person",
    )
    parser.add_argument(
        "--with",
        dest="ideas",
        metavar="IDEA,...",
        type=_names,
        action="extend",
        default=[],
        help=f"every level needs these: {_IDEAS}",
    )
    parser.add_argument("--unique", action="store_true", help="exactly one optimal route")
    parser.add_argument(
        "--from", dest="origin", metavar="SOURCE", help="climb from this level, not a random one"
    )
    parser.add_argument(
        "--hardest", action="store_true", help="with --from: its start that is farthest from a win"
    )
    add_rules(parser)
    add_graph_flags(parser)
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--size", metavar="RxC", type=_size, help="a board's rows and columns")
    shape.add_argument("--rooms", metavar="N", type=whole_number(1), help="a maze's rooms")


def _print_hardest(options: Namespace) -> ExitStatus:
    if options.origin is None:
        raise InputError("--hardest needs a level to start from, given with --from")
    others = ("par", "difficulty", "ideas", "unique", "size", "rooms")
    if options.count > 1 or any(getattr(options, name) not in (None, False, []) for name in others):
        raise InputError("--hardest keeps the level's board, and so takes no other demand")
    level = _origin(options.origin, flags_in(options, options.kind))
    try:
        with metered(None) as budget:
            draft, par = hardest_start(level.puzzle, budget)
    except OutOfBudgetError:
        tell("the search gave up: this level has too many positions to try them all")
        return ExitStatus.GAVE_UP
    except UnmetRequestError as error:
        tell(f"the generator {error}")
        return ExitStatus.FAILED
    if draft.build() == level.puzzle:
        tell("note: its own start is already the hardest")
    title = f"{level.title}, hardest start" if level.title else "Hardest start"
    print_level_file([Level(draft.build(), title, par=par)])
    return ExitStatus.ANSWERED


def run(options: Namespace) -> ExitStatus:
    if options.hardest:
        return _print_hardest(options)
    seed = options.seed or str(int.from_bytes(os.urandom(3)))
    difficulty = Difficulty(options.difficulty) if options.difficulty else None
    kind = find_kind(options.kind)
    flags = flags_in(options, options.kind)
    request = LevelRequest(
        kind, seed, difficulty, options.par, options.size, options.rooms
    )._replace(
        ideas=tuple(dict.fromkeys(options.ideas)),
        is_unique=options.unique,
        origin=None if options.origin is None else _origin(options.origin, flags).puzzle,
    )
    made: dict[Puzzle, Level] = {}
    try:
        for number in count(1):
            if number - len(made) > _MOST_REPEATS + len(made):
                raise UnmetRequestError(f"found only {len(made)} different puzzles like that")
            with metered(None, f"Puzzle {len(made) + 1} of {options.count}") as budget:
                own_seed = seed if number == 1 else f"{seed}-{number}"
                level = generate_level(request._replace(seed=own_seed), budget)
            made.setdefault(level.puzzle, level)
            if len(made) == options.count:
                break
    except UnmetRequestError as error:
        so_far = f"after {len(made)} of {options.count}, " if made else ""
        tell(f"{so_far}the generator {printable(str(error))}")
    judge = find_judge(options.kind)
    if judge and judge.answer and any(map(judge.cannot_hold, made)):
        tell(f"note: these are {kind.name} levels, and not inputs of {judge.problem}")
    if made:
        print_level_file(list(made.values()))
    return ExitStatus.ANSWERED if len(made) == options.count else ExitStatus.FAILED
