"""From a solution's file to the command that runs it."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from puzzles.readers.sources import read_file
from puzzles.text import with_plain_line_ends
from solvers.stress.calls import Arguments
from solvers.stress.habits import neighbours, with_our_files
from solvers.stress.languages import Recipe, Submission, language_of
from solvers.stress.limits import Limits
from solvers.stress.processes import Command, Runner

_COMPILING = Limits(cpu=600, megabytes=4096, wall=600)
_LARGEST_BUILD = 1 << 30  # bytes


class CompileError(Exception):
    """The solution can't be built. The message is for its author, often the compiler's own."""


class Built(NamedTuple):
    """A file that we compiled."""

    name: str  # as the user gave it
    text: str
    recipe: Recipe
    neighbours: list[str]

    def in_their_terms(self, output: str) -> str:
        """With their file's name in place of our copy's."""
        copy = self.recipe.copy
        return re.sub(
            f"(?:file://)?{re.escape(str(copy))}|\\b{re.escape(copy.name)}",
            lambda _: self.name,
            output,
        )


class Program(NamedTuple):
    """A solution that is ready to run."""

    command: Command
    built: Built | None = None  # none for the user's own command


def build(
    name: str, folder: Path, example: Arguments | None, limits: Limits, runner: Runner
) -> Program:
    """Compiles into `folder`. Raises `CompileError`, or `InputError` for a missing file or tool."""
    language = language_of(name)
    home = Path(name).absolute().parent
    text = with_plain_line_ends(read_file(name))
    if example and not re.search(r"\bsolution\b", text):
        advice = "a whole program that reads its input goes after --"
        raise CompileError(f"It has no function named solution; {advice}.")
    recipe = language.recipe(
        Submission(
            with_our_files(text), home, folder, example, limits.megabytes, Path(name).suffix.lower()
        )
    )
    recipe.copy.write_text(recipe.text, "utf-8")
    built = Built(name, text, recipe, neighbours(text, home))
    compile_with(built, (), runner)
    return Program(Command([*map(str, recipe.run)], folder, recipe.environment), built)


def compile_with(built: Built, flags: Sequence[str], runner: Runner) -> None:
    """Raises `CompileError` with what the first way of building it said."""
    complaints = []
    folder = built.recipe.copy.parent
    for commands in built.recipe.builds:
        for words in commands:
            command = Command([*map(str, words), *flags], folder)
            run = runner.run(command, "", _COMPILING, most_written=_LARGEST_BUILD)
            if run.status:
                complaints.append((run.errors or run.head).strip())
                break
        else:
            return
    raise CompileError(built.in_their_terms(complaints[0]) or "The compiler did not finish.")
