"""Unlimited undo and redo."""

from puzzles.drafts.pack import Pack


class History:
    """Drafts share whatever an edit left alone, so a step costs little memory."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._undone: list[tuple[Pack, Pack]] = []
        self._done: list[tuple[Pack, Pack]] = []  # each step's before and after
        self._gesture: object = None

    def record(self, pack: Pack, gesture: object = None) -> None:
        """Edits in a row with the same gesture, such as one drag, make one step."""
        if pack.contents == self.pack.contents:
            self._gesture = self._gesture if pack.at == self.pack.at else None
            self.pack = pack
            return
        continues = gesture is not None and gesture == self._gesture
        before = self._done.pop()[0] if continues else self.pack
        came_back = before.contents == pack.contents
        if not came_back:
            self._done.append((before, pack))
        self.pack = pack
        self._gesture = None if came_back else gesture
        self._undone = []

    def prepend(self, front: Pack) -> None:
        """Put that pack in front at every step, so that no undo takes it away."""
        self.pack = self.pack.behind(front)
        for steps in (self._done, self._undone):
            steps[:] = [(before.behind(front), after.behind(front)) for before, after in steps]

    def end_gesture(self) -> None:
        """The next edit starts a step of its own, whatever its gesture."""
        self._gesture = None

    def undo(self) -> bool:
        """Whether there was a step to take back."""
        if not self._done:
            return False
        self._undone.append(self._done.pop())
        self.pack = self._undone[-1][0]
        self._gesture = None
        return True

    def redo(self) -> bool:
        """Whether there was an undone step to make again."""
        if not self._undone:
            return False
        self._done.append(self._undone.pop())
        self.pack = self._done[-1][1]
        self._gesture = None
        return True
