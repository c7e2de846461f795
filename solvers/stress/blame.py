"""The line of the user's own file at which a run went wrong."""

import re
from contextlib import suppress

from solvers.stress.limits import Limits
from solvers.stress.programs import Built, CompileError, compile_with
from solvers.stress.trials import Examiner, TrialResult, Verdict

_CHECKING = Limits(cpu=20, megabytes=4096, wall=60)
_OPTIONS = {"ASAN_OPTIONS": "detect_leaks=0:handle_abort=1"}
_COMPLAINT = re.compile(
    r"(?:runtime error: |ERROR: AddressSanitizer: )(.+?)(?: on | at pc |$)", re.M
)


def blame(examiner: Examiner, failure: TrialResult) -> str | None:
    """Such as "main.py, line 12: seen[r][c] = True". It may spoil the program for further runs."""
    built = examiner.program.built
    if not built or failure.verdict not in (Verdict.CRASH, Verdict.WRONG_ANSWER):
        return None
    if not built.recipe.sanitizers:
        return _place(built, failure.errors) if failure.verdict is Verdict.CRASH else None
    with suppress(CompileError):  # not every compiler has them
        compile_with(built, built.recipe.sanitizers, examiner.runner)
        command = examiner.program.command._replace(environment=_OPTIONS)
        errors = examiner.runner.run(command, examiner.input(failure.trial), _CHECKING).errors
        if (complaint := _COMPLAINT.search(errors)) and (place := _place(built, errors)):
            is_an_assertion = "Assertion '__n < " in errors
            return f"{place}\n({'an index out of range' if is_an_assertion else complaint[1]})"
    return None


def _place(built: Built, errors: str) -> str | None:
    """Python names the innermost call last, and the others first."""
    lines = built.text.split("\n")
    name = re.escape(built.recipe.copy.name)
    numbers = re.findall(f'{name}", line ([0-9]+)', errors)[::-1]
    numbers += re.findall(f"{name}:([0-9]+)", errors)
    own = (number for number in map(int, numbers) if 0 < number <= len(lines))
    return next((f"{built.name}, line {n}: {lines[n - 1].strip()}" for n in own), None)
