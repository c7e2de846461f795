"""Which known mistake, if any, fits what a program did."""

import re
from collections.abc import Iterator, Sequence

from puzzles.kind import Judge
from puzzles.puzzle import Puzzle
from solvers.stress.suite import Mistake, Suite, Symptom
from solvers.stress.trials import TrialResult, Verdict, answer_for, par_within

MOST_STATES = 60_000  # of a puzzle that the flawed searches are run on
_MOST_EVIDENCE = 60
_OVERFLOW = "RecursionError|StackOverflowError|call stack size exceeded|overflowed its stack"
_ENOUGH = 3  # runs, to call something a pattern


def likely_cause(
    failure: TrialResult,
    probes: Sequence[TrialResult],
    history: Sequence[TrialResult],
    judge: Judge,
    suite: Suite,
) -> str | None:
    """`probes` are the runs on the edge cases, which were not chosen for failing."""
    is_wrong = failure.verdict is Verdict.WRONG_ANSWER
    is_comparable = is_wrong and len(failure.got) == len(failure.trial) == 1
    mistakes = suite.mistakes if is_comparable and is_small(failure.trial[0]) else ()

    symptoms = [each for each in suite.symptoms if _shows(each, failure, probes, history)]

    def causes() -> Iterator[str]:
        if re.search(_OVERFLOW, failure.errors):
            yield "its recursion goes too deep for the stack; a queue would not"
        if is_wrong:
            yield from _in_the_output(failure, probes, history)
        yield from (m.text for m in mistakes if m.is_exact and _repeats(m, failure, history, judge))
        is_unwinnable = is_comparable and par_within(failure.trial[0], judge.limit) is None
        if is_unwinnable and not 0 < _number(failure.got[0]) < 10**6:
            yield f"where there is no way to win, the judge expects {failure.expected[0]}"
        yield from (each.text for each in symptoms if not each.least_share)
        yield from (m.text for m in mistakes if not m.is_exact and _may_explain(m, failure, judge))
        yield from (each.text for each in symptoms)

    return next(causes(), None)


def is_small(puzzle: Puzzle) -> bool:
    """Whether a plain search of it takes no time."""
    return puzzle.state_bound <= MOST_STATES


def _in_the_output(
    failure: TrialResult, probes: Sequence[TrialResult], history: Sequence[TrialResult]
) -> Iterator[str]:
    runs = [failure, *probes]
    if all(run.has_extras for run in runs if run.verdict is not Verdict.PASSED):
        yield "the right answer is there, with other output such as debugging lines"
    is_constant = all(run.got == failure.got for run in (*runs, *history))
    if is_constant and len({tuple(run.expected) for run in runs}) > 1 and len(runs) > _ENOUGH:
        yield "the output ignores the input" if failure.got else "it prints nothing at all"
    alone = {r.trial for r in history if len(r.trial) == 1 and r.verdict is Verdict.PASSED}
    if len(failure.trial) > 1 and "".join(failure.got) == "".join(failure.expected):
        yield "the answers run together: each needs a line of its own"
    if len(failure.trial) > 1 and (failure.trial[failure.first_wrong],) in alone:
        yield "something is kept from one case to the next"


def _repeats(
    mistake: Mistake, failure: TrialResult, history: Sequence[TrialResult], judge: Judge
) -> bool:
    """Whether one of its forms gives the program's answers on other inputs too, right or wrong."""
    evidence = [
        case
        for result in reversed(history)
        if len(result.got) == len(result.trial)
        for case in zip(result.trial, result.expected, result.got, strict=True)
        if is_small(case[0])
    ]
    first = failure.trial[0], failure.expected[0], failure.got[0]
    if {*mistake.answers(first[0])} == {None} and par_within(first[0], judge.limit) is None:
        return False  # with no win either way, the fault is in what is printed
    forms: set[int] | None = None
    evidence = [first, *evidence[:_MOST_EVIDENCE], *evidence[-_MOST_EVIDENCE:]]
    for puzzle, expected, got in evidence:
        pars = enumerate(mistake.answers(puzzle))
        fitting = {form for form, par in pars if _fits(judge, puzzle, par, expected, got)}
        if not (forms := fitting if forms is None else forms & fitting):
            return False
    return any(_number(expected) != _number(got) for _, expected, got in evidence)


def _fits(judge: Judge, puzzle: Puzzle, par: int | None, expected: str, got: str) -> bool:
    """A program that finds no win may print anything: -1, 0, infinity."""
    words = answer_for(judge, puzzle, par).split()
    is_nonsense = got.split() != expected.split() and not 0 < _number(got) < 10**6
    return got.split()[: len(words)] == words or (par is None and is_nonsense)


def _shows(
    symptom: Symptom,
    failure: TrialResult,
    probes: Sequence[TrialResult],
    history: Sequence[TrialResult],
) -> bool:
    failed = (run for run in (failure, *history) if run.verdict is not Verdict.PASSED)
    if not all(symptom.is_prone(run.trial[run.first_wrong]) for run in failed if run.got):
        return False
    fails: dict[bool, list[bool]] = {True: [], False: []}
    for run in (failure, *probes):
        fails[any(map(symptom.is_prone, run.trial))].append(run.verdict is not Verdict.PASSED)
    is_common = sum(fails[True]) >= symptom.least_share * len(fails[True])
    return is_common and len(fails[False]) >= _ENOUGH and not any(fails[False])


def _may_explain(mistake: Mistake, failure: TrialResult, judge: Judge) -> bool:
    """It can only miss a win, or find a longer one."""
    [puzzle] = failure.trial
    [expected] = failure.expected
    [got] = failure.got
    par = par_within(puzzle, judge.limit)
    misses_a_win = par is not None and not 0 < _number(got) <= _number(expected)
    return misses_a_win and {*mistake.answers(puzzle)} != {par}


def _number(answer: str) -> int:
    found = re.search(r"(?<!\S)[0-9]{1,18}(?!\S)", answer)
    return int(found[0]) if found else -1
