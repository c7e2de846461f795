"""Which known mistake, if any, fits a program's wrong answers."""

from collections.abc import Sequence

from solvers.stress.suite import Mistake
from solvers.stress.trials import TrialResult, Verdict

_MOST_STATES = 60_000  # of a puzzle that the flawed searches are run on
_MOST_EVIDENCE = 60


def likely_cause(
    failure: TrialResult, history: Sequence[TrialResult], mistakes: Sequence[Mistake]
) -> str | None:
    """An exact mistake must also give the program's answers on other inputs, right or wrong."""
    if failure.verdict is not Verdict.WRONG_ANSWER or len(failure.got) != len(failure.trial):
        return None
    if len(failure.trial) > 1:
        alone = {r.trial for r in history if len(r.trial) == 1 and r.verdict is Verdict.PASSED}
        is_carried = (failure.trial[failure.first_wrong],) in alone
        return "something is kept from one case to the next" if is_carried else None
    puzzle, expected, got = failure.trial[0], failure.expected[0], failure.got[0]
    if puzzle.state_bound > _MOST_STATES:
        return None
    evidence = [
        case
        for result in reversed(history)
        if len(result.got) == len(result.trial)
        for case in zip(result.trial, result.expected, result.got, strict=True)
        if case[0].state_bound <= _MOST_STATES
    ]
    evidence = [(puzzle, expected, got), *evidence[:_MOST_EVIDENCE], *evidence[-_MOST_EVIDENCE:]]
    for mistake in mistakes:
        if mistake.is_exact:
            fits = [[_fits(a, *said) for a in mistake.answers(case)] for case, *said in evidence]
            if any(map(all, zip(*fits, strict=True))):
                return mistake.text
        elif _misses_a_win(expected, got) and {*mistake.answers(puzzle)} != {int(expected)}:
            return mistake.text
    return None


def _fits(answer: int | None, expected: str, got: str) -> bool:
    """A program that finds no win may print anything: -1, 0, infinity."""
    if answer is None:
        return got == "-1" or (got != expected and not 0 < _number(got) < 10**6)
    return got == str(answer)


def _misses_a_win(expected: str, got: str) -> bool:
    return expected != "-1" and not 0 < _number(got) <= int(expected)


def _number(word: str) -> int:
    return int(word) if word.isascii() and word.isdigit() and len(word) < 19 else -1
