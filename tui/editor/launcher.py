"""The ways into the editor, and out of it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from puzzles.drafts.pack import LevelDraft, Pack, blank_draft
from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.formats.share_code import write_code
from puzzles.kind import Kind
from puzzles.sources import Source
from tui.editor.document import Document, origin_of
from tui.play.screen import PlayScreen
from tui.storage.drafts import KeptDraft, KeptDrafts
from tui.widgets.dialogs import Copied, Question

if TYPE_CHECKING:
    from tui.app import FewestApp


class LastChance(Question):
    """Quitting again from here does quit."""


class EditorLauncher:
    def __init__(self, app: "FewestApp") -> None:
        self._app, self.drafts = app, KeptDrafts()
        self._saved: set[str] = set()  # since the editor was opened

    def edit(self, source: Source, index: int) -> None:
        origin = origin_of(source, index)
        begun = [draft for draft in self.drafts.all() if draft.origin == origin]
        self._offer_draft(begun, partial(Document.open, source, index))

    def edit_blank(self, kind: Kind, limit: int | None = None, offers: bool = False) -> None:
        pack = Pack((LevelDraft(blank_draft(kind), limit=limit),))
        self._offer_draft(self.drafts.all() if offers else [], partial(Document, pack))

    def resume_draft(self, draft: KeptDraft) -> None:
        self._open_editor(Document.resume(draft, self.drafts))

    def _offer_draft(self, drafts: list[KeptDraft], afresh: Callable[[], Document]) -> None:
        if not drafts:
            return self._open_editor(afresh())

        def answered(answer: str | None) -> None:
            if answer == "Resume it":
                return self.resume_draft(drafts[0])
            if answer == "Discard it":
                self.drafts.discard(drafts[0].name)
            return self._open_editor(afresh())

        text = f"There is an unsaved draft: {drafts[0].title}."
        answers = ("Resume it", "Keep it for later", "Discard it")
        self._app.push_screen(Question("Draft", text, answers), answered)
        return None

    def _open_editor(self, document: Document) -> None:
        from tui.editor.screen import EditorScreen  # most runs never need it

        self._saved = set()
        self._app.push_screen(EditorScreen(document))

    def ask_before_quitting(self, drafts: list[KeptDraft]) -> None:
        """For drafts that could not be written, and would go with the app."""
        if isinstance(self._app.screen, LastChance):
            return self._app.exit()
        pack = Pack(tuple(level for draft in drafts for level in draft.pack.levels))
        copies = {"Copy the text": pack.text()}
        with suppress(InvalidPuzzleError):
            copies["Copy the code"] = "\n".join(write_code(each.build()) for each in pack.levels)

        def answered(answer: str | None) -> None:
            if answer == "Quit":
                self._app.exit()
            elif answer in copies:
                advice = "Keep it somewhere, and paste it into the editor later."
                self._app.push_screen(Copied("Your draft", copies[answer], advice))

        text = (
            f"{drafts[0].title} is not saved, and has no backup ({self.drafts.failure}). "
            "Copy it first. If you quit, all that is left is its text, printed in the terminal."
        )
        self._app.push_screen(LastChance("No backup", text, ("Stay", *copies, "Quit")), answered)
        return None

    def saved(self, path: str) -> None:
        self._saved.add(path)
        self._app.settings.add_own(path)

    def leave_editor(self) -> None:
        """Back to the game that it was opened from, as now saved; or else to the home screen."""
        for source in self._app.library.opened:
            if source.path in self._saved:
                with suppress(InputError):
                    self._app.library.reread(source.path)
        under = self._app.screen_stack[-2]
        if not isinstance(under, PlayScreen):
            return self._app.show_home(shows_own=True)
        self._app.pop_screen()
        return under.action_reload() if under.source.path in self._saved else None
