"""From a path or a pasted text to a game."""

import os
from functools import partial

from puzzles.errors import (
    AmbiguousCommentsError,
    AmbiguousProblemError,
    InputError,
    RulesAsPuzzleError,
    UnsettledError,
)
from puzzles.readers.flags import NO_FLAGS, Flags
from puzzles.readers.sources import STANDARD_INPUT, Source, open_source, read_file
from puzzles.readers.table import read_levels
from puzzles.registry import MAZE
from tui.control.requests import Ask, AskFlags, Choose, Play, Preview, Toast
from tui.storage.library import keep_pasted
from tui.storage.paths import path_in
from tui.storage.user_data import UserData
from tui.wording.phrases import guess_in, summary


class Opener:
    """`open_path` and `open_text` raise `InputError`, and then change nothing."""

    def __init__(self, data: UserData, ask: Ask) -> None:
        self.data = data
        self._ask = ask
        self.unopened_text = ""  # kept for the dialog, where it can be mended

    def remember(self, source: Source, is_previewed: bool = False) -> None:
        """List it on the home screen and among the recent files."""
        self.data.library.add(source)
        if source.path:
            self.data.settings.add_recent(source.path)
        if not is_previewed and (guess := guess_in(source.levels)):
            self._ask(Toast(guess, 5) if source.levels[0].reading else Toast(guess, 8, "warning"))

    def open_path(self, name: str, flags: Flags = NO_FLAGS) -> None:
        """Play a file or a built-in level. The flags settle a doubt."""
        if name == STANDARD_INPUT or (os.path.exists(name) and not os.path.isfile(name)):
            raise InputError("it is not an ordinary file", source=name)  # reading could block
        try:
            source = open_source(name, flags)
        except (AmbiguousCommentsError, AmbiguousProblemError) as error:
            self._ask_which(error, Preview(read_file(name), [MAZE], name))
        except UnsettledError as error:
            self.preview(Preview(error.text, error.shapes, name, flags))
        else:
            shape = source.levels[0].preview_as
            if shape and not flags.describes_the_text:
                return self.preview(Preview(read_file(name), [shape], name))
            self.remember(source, flags.describes_the_text)
            self._ask(Play(source, source.opens_at))
        return None

    def preview(self, request: Preview) -> None:
        """Ask what the text leaves open, and then play it."""

        def then(answer: Flags | str | None) -> None:
            if isinstance(answer, Flags):
                self._reopen(request, answer)
            elif answer:
                self.preview(request._replace(shapes=request.shapes[::-1]))

        if not request.path:
            self.unopened_text = request.text
        self._ask(AskFlags(request.text, request.shapes, request.flags, then))

    def open_text(self, text: str, flags: Flags = NO_FLAGS) -> None:
        """Play pasted text, or the file that it names, as when one is dropped on the terminal."""
        if os.path.isfile(name := path_in(text)):
            return self.open_path(name)
        try:
            levels = read_levels(text, flags)
        except UnsettledError as error:
            return self.preview(Preview(text, error.shapes, flags=flags))
        except (AmbiguousCommentsError, AmbiguousProblemError) as error:
            self.unopened_text = text
            return self._ask_which(error, Preview(text, [MAZE]))
        if (shape := levels[0].preview_as) and not flags.describes_the_text:
            return self.preview(Preview(text, [shape]))
        try:
            path = keep_pasted(levels)
            fate = "The paste is kept under Mine"
        except OSError as error:
            path = None
            fate = f"It can't be kept: {error.strerror}"
        self.unopened_text = ""
        source = Source("Pasted", levels, path)
        self.data.library.add(source)
        if flags.describes_the_text:  # the preview told the rest, and a toast would hide the exits
            self._ask(Play(source, remark=f"{fate}."))
        else:
            self._ask(Play(source))
            self._ask(Toast(f"{guess_in(levels) or f'Read {summary(levels)}.'}\n{fate}.", 6))
        return None

    def paste(self, text: str) -> None:
        """Like `open_text`, but it says what went wrong, and keeps the text."""
        try:
            self.open_text(text)
        except RulesAsPuzzleError:
            advice = "This is a rules file. Save it as a.py, and run 'fewest edit --rules a.py'."
            self._ask(Toast(advice, 10, "warning", "Not opened"))
        except InputError as error:
            self.unopened_text = text
            self._ask(Toast(f"{error}\nPress o to mend it.", 10, "error", "Not opened"))

    def _reopen(self, origin: Preview, flags: Flags) -> None:
        try:
            if origin.path:
                self.open_path(origin.path, flags)
            else:
                self.open_text(origin.text, flags)
        except InputError as error:
            self._ask(Toast(str(error), 5, "error", "Not opened"))

    def _ask_which(
        self, error: AmbiguousCommentsError | AmbiguousProblemError, origin: Preview
    ) -> None:
        read = partial(self._reopen, origin)
        if isinstance(error, AmbiguousProblemError):
            answers = {
                problem: partial(read, Flags(problem))
                for problem in (error.readable, *error.readings)
            }
            answers["A plain maze"] = partial(self.preview, origin)
            ways = " ".join(f"{problem} has {way}." for problem, way in error.readings.items())
            self._ask(Choose("Which problem?", f"This fits several problems. {ways}", answers))
            return
        answers = {
            "A comment mark": partial(read, Flags(comments=True)),
            "A wall": partial(read, Flags(comments=False)),
        }
        self._ask(
            Choose("Two readings", f"On line {error.line}, {error.doubt}. Which is it?", answers)
        )
