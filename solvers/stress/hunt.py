"""The hunt: known inputs, random ones of rising size, the largest, and more; and the shrinking."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import reduce
from itertools import chain, count, islice, takewhile
from time import monotonic
from typing import NamedTuple

from puzzles.errors import InvalidPuzzleError
from puzzles.puzzle import Puzzle
from solvers.generate.mutators import Dice
from solvers.generate.request import UnmetRequestError
from solvers.stress.guess import is_small, likely_cause
from solvers.stress.processes import Usage
from solvers.stress.shrink import smaller_trials
from solvers.stress.suite import Trial, flawed_search, suite_for
from solvers.stress.trials import Examiner, TrialResult, Verdict, par_within

_BEFORE_THE_LARGEST = 0.3  # of the time
_LEAST_SHRINKING = 0.25  # of the time, even if that runs over
_TRIALS_TO_FULL_SIZE = 300
_GENERATED_EVERY = 12
_MOST_SORTED = 600  # candidates; going through more would take up the time
_MOST_PROBES = 30
_TELLING_EVERY = 3
_TELLING_DRAWS = 60
_QUICK = (Verdict.WRONG_ANSWER, Verdict.CRASH)  # the failures that take no time to meet again
_MOST_FAULTS = 3
_FOR_ANOTHER_FAULT = 0.15  # of the time
_TRIES_FOR_ANOTHER_FAULT = 30
_LARGE = 2_000  # characters of input
_DRAWS = 6  # random puzzles, of which the deepest is tried


class Fault(NamedTuple):
    """A failure, shrunk if that was of use, with a guess at its cause."""

    failure: TrialResult
    tests: int = 0  # the inputs that had been tried when it was found
    is_shrunk: bool = False
    is_minimal: bool = False
    cause: str | None = None


class Report(NamedTuple):
    """How many inputs were tried, and each distinct fault."""

    tests: int
    faults: Sequence[Fault] = ()
    usage: Usage = Usage()  # the worst of each


class Hunt:
    """One search, within a time, for a small input on which a program fails."""

    def __init__(
        self, examiner: Examiner, seconds: float, progress: Callable[[str, int, float], None]
    ) -> None:
        """`progress` gets what is being done, the runs so far, and the share of the time used."""
        self._examiner = examiner
        self._suite = suite_for(examiner.judge)
        self._seconds = seconds
        self._progress = progress
        self._started, self._share = monotonic(), 1.0  # of `seconds`, that may be used
        self._history: list[TrialResult] = []
        self._faults: list[Fault] = []
        self._tried: dict[Trial, TrialResult] = {}
        self._cores = os.cpu_count() or 1
        if hasattr(os, "sched_getaffinity"):
            self._cores = len(os.sched_getaffinity(0))

    @property
    def _used(self) -> float:
        return (monotonic() - self._started) / (self._seconds * self._share)

    def run(self, first: Sequence[Trial], seed: str | None) -> Report:
        """Without a seed, only `first` is tried."""
        failure = self._first_failure(first, None)
        if seed is not None:
            failure = failure or self._own_failure(Dice(seed))
        tests = len(self._history)
        usage = reduce(Usage.worst, (result.usage for result in self._history), Usage())
        while failure:
            self._faults.append(self._explained(failure))
            hangs = failure.verdict not in _QUICK and self._faults[-1].is_shrunk
            goes_on = not hangs and len(self._faults) < _MOST_FAULTS
            failure = self._another_failure(first, seed) if goes_on else None
        return Report(tests, self._faults, usage)

    def _explained(self, failure: TrialResult) -> Fault:
        tests = len(self._history)
        self._share = max(self._used * self._share + _LEAST_SHRINKING, 1)
        # Each try would take the whole limit, to show only that a large input is slow.
        is_shrunk = failure.verdict in _QUICK or len(self._examiner.input(failure.trial)) < _LARGE
        if is_shrunk:
            failure = self._shrunk(failure)
        is_minimal = is_shrunk and self._used < 1
        self._share *= max(self._used + _LEAST_SHRINKING / 2, 1)
        probes = self._probes() if failure.verdict in _QUICK else []
        # The runs that another fault spoilt say nothing of this one.
        others = {fault.failure.sign for fault in self._faults}
        probes = [run for run in probes if run.sign not in others]
        history = [run for run in self._history if run.sign not in others]
        cause = likely_cause(failure, probes, history, self._examiner.judge, self._suite)
        return Fault(failure, tests, is_shrunk, is_minimal, cause)

    def _is_new(self, result: TrialResult) -> bool:
        is_known = any(fault.failure.sign == result.sign for fault in self._faults)
        return result.verdict is not Verdict.PASSED and not is_known

    def _another_failure(self, first: Sequence[Trial], seed: str | None) -> TrialResult | None:
        """A short hunt for a fault of another sort."""
        if seen := next(filter(self._is_new, self._history), None):
            return seen
        self._share = self._used * self._share + _FOR_ANOTHER_FAULT
        trials: Iterable[Trial] = first
        is_slow = any(fault.failure.verdict not in _QUICK for fault in self._faults)
        passes_some = any(run.verdict is Verdict.PASSED for run in self._history)
        if seed is not None and (passes_some or is_slow):
            dice = Dice(f"{seed} again")
            randoms = islice(self._random_trials(dice), _TRIES_FOR_ANOTHER_FAULT)
            largest = islice(self._suite.largest(dice), 0 if is_slow else 2)
            trials = filter(self.is_legal, chain(self._suite.edges(), randoms, largest))
        return self._first_failure(trials, None)

    def _own_failure(self, dice: Dice) -> TrialResult | None:
        suite = self._suite
        randoms = self._random_trials(dice)
        early = takewhile(lambda _: self._used < _BEFORE_THE_LARGEST, randoms)
        if failure := self._first_failure(chain(filter(self.is_legal, suite.edges()), early), None):
            return failure
        # One at a time, as two programs at once slow each other. The slowest is always tried.
        for number, trial in enumerate(filter(self.is_legal, suite.largest(Dice(dice.random())))):
            if number and self._used >= 1:
                break
            if failure := self._first_failure([trial], None, at_any_time=True):
                return failure
        return self._first_failure(randoms, None)

    def _probes(self) -> list[TrialResult]:
        """The edge cases tell the known mistakes apart. Only a hang ends the questioning."""
        edges = list(islice(filter(self.is_legal, self._suite.edges()), _MOST_PROBES))
        self._first_failure(edges, (Verdict.TIMEOUT, ""))
        return [self._tried[trial] for trial in edges if trial in self._tried]

    def is_legal(self, trial: Trial) -> bool:
        if not all(map(self._suite.is_allowed, trial)):
            return False
        if not self._can_be_written(trial) or any(map(self._examiner.judge.out_of_bounds, trial)):
            return False
        must_win = self._suite.always_won
        return not must_win or all(par_within(puzzle, None) for puzzle in trial)

    def _can_be_written(self, trial: Trial) -> bool:
        return not any(map(self._examiner.judge.cannot_hold, trial))

    def _random_trials(self, dice: Dice) -> Iterator[Trial]:
        suite = self._suite
        for number in count():
            if suite.generated and number % _GENERATED_EVERY == _GENERATED_EVERY - 1:
                with suppress(UnmetRequestError):
                    yield from filter(self.is_legal, [(suite.generated(dice),)])
            if suite.most_cases == 1 and number % _TELLING_EVERY == _TELLING_EVERY - 1:
                yield from islice(self._telling_trials(dice), 1)
            # Small inputs find the most, so they keep coming.
            size = min(number / _TRIALS_TO_FULL_SIZE, 1) * dice.random()
            draws = [suite.random(dice, size) for _ in range(dice.pick((1, _DRAWS)))]
            if legal := list(filter(self.is_legal, draws)):
                yield max(legal, key=lambda trial: self._depth(trial[0]))

    def _telling_trials(self, dice: Dice) -> Iterator[Trial]:
        """Small ones on which a known mistake would show: a draw costs far less than a run."""
        mistake = dice.pick(self._suite.mistakes)
        limit = self._examiner.judge.limit
        for _ in range(_TELLING_DRAWS):
            [puzzle] = trial = self._suite.random(dice, 0.2 * dice.random())
            answers = {*mistake.answers(puzzle)} if is_small(puzzle) else None
            if answers and answers != {flawed_search(puzzle, limit=limit)} and self.is_legal(trial):
                yield trial

    def _depth(self, puzzle: Puzzle) -> int:
        return par_within(puzzle, self._examiner.judge.limit) or 0

    def _first_failure(
        self, trials: Iterable[Trial], wanted: tuple[Verdict, str] | None, at_any_time: bool = False
    ) -> TrialResult | None:
        """On every core, but taken in order, so that a seed gives the same failure each time."""
        examiner = self._examiner
        is_settled = False
        running: deque[Future[TrialResult]] = deque()

        def give_up() -> bool:
            # A hunting run gets its whole time limit, or a hang at the very end would pass.
            return is_settled or (wanted is not None and self._used >= 1)

        def take() -> TrialResult | None:
            while not wait([running[0]], timeout=0.1).done:
                self._report(wanted)
            result = running.popleft().result()
            if give_up():
                return None
            self._history.append(result)
            self._tried[result.trial] = result
            self._report(wanted)
            fails = result.sign == wanted if wanted else self._is_new(result)
            return result if fails else None

        with ThreadPoolExecutor(self._cores) as pool:
            try:
                for trial in trials:
                    if self._used >= 1 and (self._history or running) and not at_any_time:
                        break
                    if trial not in self._tried:
                        expected = None if at_any_time else examiner.expected(trial)
                        running.append(pool.submit(examiner.examine, trial, expected, give_up))
                    if len(running) > self._cores and (failure := take()):
                        return failure
                while running:
                    if failure := take():
                        return failure
                return None
            finally:
                is_settled = True

    def _report(self, shrinking: object) -> None:
        self._progress("Shrinking" if shrinking else "Trying", len(self._history), self._used)

    def _shrunk(self, failure: TrialResult) -> TrialResult:
        if len(failure.trial) > 1:
            alone = (failure.trial[failure.first_wrong],)
            failure = self._first_failure([alone], failure.sign) or failure
        resume = 0
        while self._used < 1:
            numbers: dict[Trial, int] = {}
            candidates = self._candidates(failure.trial, resume, numbers)
            smaller = self._first_failure(candidates, failure.sign)
            if smaller is None:
                break
            failure = smaller
            resume = numbers[smaller.trial]
        return failure

    def _candidates(self, trial: Trial, resume: int, numbers: dict[Trial, int]) -> Iterator[Trial]:
        """From where the last success was and round again, as what came before it just failed.

        Those with the same right answer go first: they are far likelier to fail too.
        """
        makers = smaller_trials(trial)
        # The user's own case may be out of bounds.
        is_allowed = self.is_legal if self.is_legal(trial) else self._can_be_written
        expected = self._examiner.expected(trial)
        later = []
        for number in chain(range(resume, len(makers)), range(min(resume, len(makers)))):
            if self._used >= 1:
                return
            try:
                candidate = makers[number]()
            except InvalidPuzzleError:
                continue
            is_new = candidate not in numbers and candidate not in self._tried
            if is_new and is_allowed(candidate):
                numbers[candidate] = number
                if len(makers) > _MOST_SORTED or self._examiner.expected(candidate) == expected:
                    yield candidate
                else:
                    later.append(candidate)
        yield from later
