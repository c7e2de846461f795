"""The ways into the editor and out of it, and a last chance for drafts that have no backup."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from puzzles.drafts.pack import LevelDraft, Pack, blank_draft
from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.formats.share_code import write_code
from tui.control.requests import (
    Answers,
    Ask,
    Back,
    Browse,
    Choose,
    Copy,
    Edit,
    EditBlank,
    ResumeDraft,
)
from tui.editor.document import Document, origin_of
from tui.storage.drafts import KeptDraft
from tui.storage.user_data import UserData


class EditorLauncher:
    """Finds the document for a request. `show` opens the editor on it, with its way out."""

    def __init__(
        self,
        data: UserData,
        ask: Ask,
        show: Callable[[Document, Callable[[set[str]], None]], object],
    ) -> None:
        self._data = data
        self._ask = ask
        self._show = show
        self._then: Callable[[set[str]], object] | None = None

    def launch(self, request: Edit | EditBlank | ResumeDraft) -> None:
        """Open the editor, after asking about any kept draft that could be resumed instead."""
        drafts = self._data.drafts.all()
        match request:
            case Edit(source, at, then):
                self._then = then
                origin = origin_of(source, at)
                begun = [draft for draft in drafts if draft.origin == origin]
                self._offer(begun, partial(Document.open, source, at))
            case EditBlank(kind, limit, offers_drafts):
                pack = Pack((LevelDraft(blank_draft(kind), limit=limit),))
                self._offer(drafts if offers_drafts else [], partial(Document, pack))
            case ResumeDraft(name):
                for draft in (each for each in drafts if each.name == name):
                    self._resume(draft)

    def _offer(self, drafts: list[KeptDraft], make: Callable[[], Document]) -> None:
        def afresh() -> None:
            self._show(make(), self._leave)

        def discard() -> None:
            self._data.drafts.discard(drafts[0].name)
            afresh()

        if not drafts:
            return afresh()
        answers: Answers = {
            "Resume it": partial(self._resume, drafts[0]),
            "Keep it for later": afresh,
            "Discard it": discard,
        }
        text = f"There is an unsaved draft: {drafts[0].title}."
        self._ask(Choose("Draft", text, answers, afresh))
        return None

    def _resume(self, draft: KeptDraft) -> None:
        self._show(Document.resume(draft, self._data.drafts), self._leave)

    def _leave(self, saved_paths: set[str]) -> None:
        """Back to the game that it was opened from, as now saved; or else to the home screen."""
        for source in self._data.library.opened:
            if source.path in saved_paths:
                with suppress(InputError):
                    self._data.library.reread(source)
        self._ask(Back() if self._then else Browse(shows_own=True))
        if self._then:
            self._then(saved_paths)


def last_chance(data: UserData, ask: Ask, leave: Callable[[], object]) -> Choose:
    """The question before quitting, for drafts that could not be written."""
    drafts = data.unwritten_drafts()
    pack = Pack(tuple(level for draft in drafts for level in draft.pack.levels))
    texts = {"Copy the text": pack.text()}
    with suppress(InvalidPuzzleError):
        texts["Copy the code"] = "\n".join(write_code(each.build()) for each in pack.levels)
    advice = "Keep it somewhere, and paste it into the editor later."
    copies = {name: partial(ask, Copy("Your draft", text, advice)) for name, text in texts.items()}
    text = (
        f"{drafts[0].title} is not saved, and has no backup ({data.drafts.failure}). "
        "Copy it first. If you quit, all that is left is its text, printed in the terminal."
    )
    return Choose("No backup", text, {"Stay": None, **copies, "Quit": leave})
