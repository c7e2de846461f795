"""The moves of a game: a column in the side panel, or a single line under the board."""

from collections.abc import Callable, Sequence

from textual.content import Content

from puzzles.game import Game, Position
from tui.widgets.text import MUTED, PlainWidget, clickable, spread


class MoveList(PlainWidget):
    """Builds only the entries on show, so a route of any length costs the same."""

    def __init__(self) -> None:
        super().__init__()
        self._game: Game | None = None
        self._line: Sequence[Position] = ()
        self._scrolled = 0
        self._aside: Callable[[int], Content] | None = None

    def annotate(self, aside: Callable[[int], Content]) -> None:
        """Say this beside each move, and point at the one about to be played."""
        self._aside = aside

    def _now(self, game: Game) -> int:
        return game.position.depth + (self._aside is not None)

    def show(self, game: Game, line: Sequence[Position]) -> None:
        """`line` may run on past the game's position."""
        self._game = game
        self._line = line
        self._scrolled = 0
        self.refresh()

    def render(self) -> Content:
        if self._game is None:
            return Content()
        width, height = self.size
        now = self._now(self._game)
        last = len(self._line) - 1
        count = height if height > 1 else max(width // 8, 1)
        centred = max(min(now - count // 2, last - count + 1), 1)
        first = max(min(centred + self._scrolled, last - count + 1), 1)
        self._scrolled = first - centred
        depths = list(range(first, min(first + count, last + 1)))
        entries = [self._entry(self._game, depth, width if height > 1 else 0) for depth in depths]
        while height == 1 and sum(entry.cell_length + 1 for entry in entries) > width + 1:
            farthest = 0 if now - depths[0] > depths[-1] - now else -1
            del depths[farthest], entries[farthest]
        return Content("\n" if height > 1 else " ").join(entries)

    def _entry(self, game: Game, depth: int, width: int) -> Content:
        position = self._line[depth]
        now = self._now(game)
        assert position.step
        passes_limit = game.limit is not None and (
            self._line[depth - 1].spent <= game.limit < position.spent
        )
        digits = len(str(len(self._line) - 1)) if width else 0
        entry = Content.assemble(
            "►" if depth == now else " ",
            (f"{depth:>{digits}} ", MUTED),
            game.puzzle.describe(position.step.move),
        )
        if self._aside:
            aside = self._aside(depth)
        elif passes_limit:
            aside = Content.styled("over limit", "$text-error")
        else:
            cost = "" if game.puzzle.unit_cost else f"+{position.step.cost}"
            aside = Content.styled(cost, MUTED)
        if width:
            entry = spread(entry, aside, width)
        elif aside:
            entry = Content(" ").join([entry, aside])
        style = MUTED if depth > now else ""
        if depth == now:
            style = "bold on $boost"
        return clickable(entry.stylize_before(style), f"seek({depth})")

    def on_mouse_scroll_down(self) -> None:
        self._scrolled += 2
        self.refresh()

    def on_mouse_scroll_up(self) -> None:
        self._scrolled -= 2
        self.refresh()
