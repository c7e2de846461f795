"""What one feature can ask the app for. No feature imports another."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Literal, NamedTuple

from puzzles.costs import Cost
from puzzles.formats.share_code import write_code
from puzzles.game import Game
from puzzles.kind import Kind
from puzzles.level import Level
from puzzles.puzzle import Puzzle, State, Step
from puzzles.readers.flags import NO_FLAGS, Flags
from puzzles.readers.sources import Source
from solvers.grading import Grade
from solvers.solver import Review, Solution
from solvers.textbook.method import Method
from tui.storage.records import Record


class Play(NamedTuple):
    """Play a level. It takes the place of every screen, unless it is a playtest."""

    source: Source
    at: int = 0
    replays: bool = False  # go straight to a replay, and record nothing
    route: tuple[Step, ...] | None = None  # to replay in place of the optimal one
    is_playtest: bool = False
    remark: str = ""  # for the panel, until the first move
    original: Level | None = None  # of a playtest: the built-in or daily level that was edited
    watches: Method | None = None  # go straight to watching this search, and record nothing


class Browse(NamedTuple):
    """Show the home screen, at this level."""

    source: Source | None = None
    at: int = 0
    over_game: bool = False
    shows_own: bool = False


class GameAbout(NamedTuple):
    """What a replay or a review shows of the game that it came from."""

    level: Level
    place: str
    title: str
    par: Callable[[], Solution | None]
    wants_map: bool


class ShowReplay(NamedTuple):
    """Replay `route`, from the end of `played`."""

    about: GameAbout
    played: tuple[Step, ...]
    route: tuple[Step, ...]
    take_over: Callable[[tuple[Step, ...]], object]


class ShowReview(NamedTuple):
    """Go through a graded game. `retry` gets the number of moves to keep."""

    about: GameAbout
    game: Game
    review: Review
    grades: list[Grade]
    retry: Callable[[int], object]


class Watch(NamedTuple):
    """Watch the search from this state."""

    puzzle: Puzzle
    origin: State
    title: str
    method: Method = Method()


class Edit(NamedTuple):
    """Edit a level. On the way back, `then` gets the paths saved; without it, that way is home."""

    source: Source
    at: int = 0
    then: Callable[[set[str]], object] | None = None


class EditBlank(NamedTuple):
    """Edit a new level."""

    kind: Kind
    limit: Cost | None = None
    offers_drafts: bool = False


class ResumeDraft(NamedTuple):
    """Go on with the kept draft of this name."""

    name: str


class Generate(NamedTuple):
    """Make a new puzzle, and play it. Without `asks`, it is like the last one."""

    kind: Kind
    asks: bool = True
    origin: Puzzle | None = None  # that it may climb from


class PlayDaily(NamedTuple):
    """Make that day's puzzle, and play it."""

    day: date


class ShowArchive(NamedTuple):
    """Show the calendar of daily puzzles, at this day."""

    day: date


class PlayEndless(NamedTuple):
    """Go on with the endless run. With `moves_on`, to its next round even without a win."""

    moves_on: bool = False


class ChapterRow(NamedTuple):
    """A level in the list of its chapter."""

    title: str
    record: Record | None
    is_current: bool


class EndChapter(NamedTuple):
    """Show how a chapter went, and offer the way on."""

    name: str
    rows: list[ChapterRow]
    next_name: str | None  # none after the last
    then: Callable[[], object]


Answers = Mapping[str, Callable[[], object] | None]


class Choose(NamedTuple):
    """Ask a question. Each answer's label has what it does; the first is the safe one."""

    title: str
    text: str
    answers: Answers
    cancelled: Callable[[], object] | None = None


class AskPath(NamedTuple):
    """Ask where to save."""

    suggestion: str
    complaint: str
    then: Callable[[str], object]
    advice: str


class Preview(NamedTuple):
    """Open a text, from this file if any, once the user has seen it as a maze or a graph."""

    text: str
    shapes: Sequence[str]  # the one to show first, and any other that it may be
    path: str | None = None
    flags: Flags = NO_FLAGS


class AskFlags(NamedTuple):
    """Ask how to read a text, over a preview of it as the first of these shapes."""

    text: str
    shapes: Sequence[str]
    flags: Flags  # to begin with
    then: Callable[[Flags | str | None], None]  # or is given another shape; None if cancelled


class Draw(NamedTuple):
    """Draw a level to a file. It goes on even if its screen closes."""

    suffix: str
    shows_route: bool
    source: Source
    at: int
    steps: Sequence[Step]
    take_help: Callable[[], None]
    progress: Callable[[float | None], None]  # gets the share that is done, and None at the end


class Copy(NamedTuple):
    """Put text on the clipboard, and show it."""

    title: str
    text: str
    advice: str


class Toast(NamedTuple):
    """Say something in a corner, for a moment."""

    text: str
    seconds: float = 3
    severity: Literal["information", "warning", "error"] = "information"
    title: str = ""


class Back(NamedTuple):
    """Close the screen that is on top."""


Request = (
    Play | Browse | ShowReplay | ShowReview | Watch | Edit | EditBlank | ResumeDraft | Generate
    | PlayDaily | ShowArchive | PlayEndless | EndChapter | Choose | AskPath | Copy | Toast | Back
    | Preview | AskFlags | Draw
)  # fmt: skip
Ask = Callable[[Request], object]


def share(level: Level) -> Copy:
    """The request that copies a level's share code."""
    return Copy("Share code", write_code(level), "Paste it into fewest to play it.")
