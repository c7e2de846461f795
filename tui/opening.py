"""What the app is asked to show first."""

from collections.abc import Callable
from typing import NamedTuple

from puzzles.kind import Kind
from puzzles.puzzle import Step
from puzzles.sources import Source


class Opening(NamedTuple):
    source: Source | None = None  # none opens the home screen
    reread: Callable[[], Source] | None = None  # reads it again, with the same flags
    replays: bool = False
    route: tuple[Step, ...] | None = None  # to replay in place of the optimal one
    edits: bool = False
    kind: Kind | None = None  # of the blank to edit when there is no source
    limit: int | None = None
