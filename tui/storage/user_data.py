"""Everything of the user's, in one place."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from tui.storage.files import data_folder
from tui.storage.library import Library
from tui.storage.progress import ProgressStore
from tui.storage.settings import Settings

if TYPE_CHECKING:
    from tui.storage.drafts import KeptDraft, KeptDrafts


class UserData:
    """The progress and the drafts are opened when first needed. `warn` hears of their faults."""

    def __init__(self, warn: Callable[[str], object]) -> None:
        self.settings = Settings()
        self.library = Library()
        self._warn = warn

    @cached_property
    def progress(self) -> ProgressStore:
        """The results and saved games. The first use opens the database."""
        return ProgressStore(self._warn)

    @cached_property
    def drafts(self) -> "KeptDrafts":
        """The editor's unsaved work. The first use imports what reads it."""
        from tui.storage.drafts import KeptDrafts  # a game's first frame does not wait for it

        return KeptDrafts()

    @property
    def has_drafts(self) -> bool:
        """Quick for someone who has never used the editor."""
        return (data_folder() / "drafts").is_dir() and bool(self.drafts.all())

    def unwritten_drafts(self) -> "list[KeptDraft]":
        """Those that would be lost by quitting."""
        return self.drafts.unwritten() if "drafts" in vars(self) else []

    def close(self) -> None:
        """Close the database, if it was ever opened."""
        if "progress" in vars(self):
            self.progress.close()
