"""The commands that print levels: generate and levels."""

import json
import os
from argparse import Namespace
from itertools import count

from puzzles.level import Level
from puzzles.puzzle import Puzzle
from puzzles.registry import all_kinds, find_kind
from puzzles.sources import built_in_pack
from puzzles.text import printable
from solvers.difficulty import Difficulty
from solvers.generate.climb import generate as generate_level
from solvers.generate.request import Request, UnmetRequestError
from tui.cli.convert import print_level_file
from tui.cli.progress import metered
from tui.cli.status import ExitStatus
from tui.cli.streams import tell
from tui.storage.progress import ProgressStore, key_of
from tui.wording import results as wording
from tui.wording.phrases import padded, title_of

_MOST_REPEATS = 20


def generate(options: Namespace) -> ExitStatus:
    seed = options.seed or str(int.from_bytes(os.urandom(3)))
    difficulty = Difficulty(options.difficulty) if options.difficulty else None
    kind = find_kind(options.kind)
    request = Request(kind, seed, difficulty, options.par, options.size, options.rooms)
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
        tell(f"the generator {printable(str(error))}")
    if made:
        print_level_file(list(made.values()))
    return ExitStatus.ANSWERED if len(made) == options.count else ExitStatus.FAILED


def levels(options: Namespace) -> ExitStatus:
    progress = ProgressStore(tell, read_only=True)
    saved, unfinished, results = progress.results(), progress.unfinished(), []
    progress.close()
    for kind in all_kinds():
        for number, level in enumerate(built_in_pack(kind).levels, 1):
            name, key = f"{kind.name}/{number:02}", key_of(level)
            results.append(result := saved.get(key))
            if options.json:
                about = {"id": name, "kind": kind.name, "title": level.title, "par": level.par}
                print(json.dumps(about | {"best": result and result.best}))
            else:
                notes = [
                    wording.standing(result) if result else "",
                    "in progress" * (key in unfinished),
                ]
                title = padded(title_of(level, number), 19)
                line = f"{name:<11}{title} par {level.par:<4}{wording.stars(result, '*'):<4}"
                print((line + "; ".join(filter(None, notes))).rstrip())
    if not options.json:
        print(f"\n{wording.totals(results, '*')}")
    return ExitStatus.ANSWERED
