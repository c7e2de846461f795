"""Each kind's stress inputs, in a module of its name. A kind may have none."""

from importlib import import_module
from importlib.util import find_spec

from puzzles.errors import InputError
from puzzles.kind import Kind
from solvers.stress.suite import Suite


def suite_for(kind: Kind) -> Suite:
    if not find_spec(f"{__name__}.{kind.name}"):
        raise InputError(f"there are no stress inputs for {kind.name}")
    suite: Suite = import_module(f"{__name__}.{kind.name}").SUITE
    return suite
