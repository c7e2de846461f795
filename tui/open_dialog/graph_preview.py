"""The questions that a graph's text leaves open, over a preview of its map."""

from collections.abc import Callable, Sequence
from typing import Any

from textual.containers import Horizontal
from textual.content import Content
from textual.suggester import SuggestFromList
from textual.widgets import Checkbox, Input, RadioButton, RadioSet, Select

from puzzles.readers.flags import NO_COST, Flags, Layout
from puzzles.readers.given import Choices
from puzzles.registry import GRAPH
from puzzles.text import printable
from tui.control.requests import AskFlags
from tui.drawing.map.graph_view import GraphView
from tui.drawing.picture import Frame, Picture
from tui.open_dialog.preview import WARNING, Attempt, PreviewDialog, complaint, reading_of
from tui.widgets.keys import Key, bindings
from tui.widgets.text import Words

_BOXES = {"Start": "a room", "End": "a room", "Traps": "none, or 2,5"}


class _Tick(Checkbox):
    """Enter plays, as the button says, where it would have taken the tick back."""

    BINDINGS = bindings((Key("enter", "screen.accept"),))


class _Menu(Horizontal):
    """A label and a drop-down list. It is hidden until the text has something to choose from."""

    def __init__(self, label: str, chosen: str | None) -> None:
        self.select = Select[str]([], prompt="choose", compact=True)
        self.chosen = chosen  # by the user, and not only shown as the usual one
        self._values: Sequence[str] = ()
        self._shown: str | None = None
        super().__init__(Words(label), self.select)
        self.display = False

    def offer(self, values: Sequence[str], usual: str | None) -> None:
        with self.select.prevent(Select.Changed):
            if values and values != self._values:
                self._values = values
                self.select.set_options([(Content(printable(value)), value) for value in values])
                self.display = True
            self._shown = usual or self.chosen
            is_offered = self._shown and self._shown in self._values
            self.select.value = str(self._shown) if is_offered else Select.NULL

    @property
    def value(self) -> str | None:
        return self.chosen or self._shown

    def on_select_changed(self, event: Select.Changed) -> None:
        self.chosen = event.value if isinstance(event.value, str) else None


class GraphPreview(PreviewDialog):
    """Asks for the ends and the traps, and for the columns and the cost where there is a choice."""

    def __init__(self, request: AskFlags) -> None:
        self._first = first = request.flags
        typed = (first.start, first.end, first.traps)
        self._boxes = [
            Input(value, placeholder=usual, compact=True)
            for value, usual in zip(typed, _BOXES.values(), strict=True)
        ]
        self._both_ways = _Tick("Roads run both ways", first.undirected, compact=True)
        self._tail = _Menu("From", None)
        self._head = _Menu("To", None)
        self._cost = _Menu("Cost", first.cost)
        self._count_from = _Menu(
            "First room", None if first.count_from is None else str(first.count_from)
        )
        self._layouts = RadioSet(compact=True)
        self._choices = Choices()
        self._layout_names: list[Layout] = []
        self._suggested: list[str] = []
        pairs = zip(map(Words, _BOXES), self._boxes, strict=True)
        ends = Horizontal(*(part for pair in pairs for part in pair), classes="controls")
        menus = Horizontal(self._tail, self._head, self._cost, self._count_from, classes="controls")
        menus.display = False
        self._menus = menus
        super().__init__(request, [ends, menus, self._both_ways, self._layouts])

    @property
    def flags(self) -> Flags:
        start, end, traps = (box.value.strip() or None for box in self._boxes)
        at = self._layouts.pressed_index
        count_from = self._count_from.chosen
        return Flags(
            GRAPH,
            start=start,
            end=end,
            traps=traps,
            undirected=self._both_ways.value,
            layout=self._layout_names[at] if at >= 0 else self._first.layout,
            columns=self._columns(),
            cost=self._cost.chosen,
            count_from=None if count_from is None else int(count_from),
        )

    def _columns(self) -> str | None:
        """By their names, unless a comma in one calls for its number."""
        names = [self._tail.value, self._head.value]
        if None in names or not (self._tail.chosen or self._head.chosen):
            return self._first.columns
        columns = self._choices.columns
        return ",".join(str(columns.index(n) + 1) if "," in n else n for n in names if n)

    def on_input_changed(self) -> None:
        self.read_again()

    on_checkbox_changed = on_radio_set_changed = on_select_changed = on_input_changed

    def on_input_submitted(self) -> None:
        self.action_accept()

    def show(self, attempt: Attempt) -> Content:
        level, error, choices = attempt
        self._offer(choices)
        puzzle = level.puzzle if level else choices.graph
        if puzzle:
            view = GraphView(lambda work: self.call_later(self._redraw_after, work), wants_map=True)
            self.board.show(Frame(view, Picture[Any](puzzle.scene(puzzle.start))))
        if error:
            self._suggest_columns(choices)
            self._suggest_ends(choices)
            return complaint(error)
        assert level
        if self._suggested == [box.value for box in self._boxes[:2]]:
            return Content.styled(
                "Type the start and the end; these are only examples. ", WARNING
            ) + reading_of(level)
        return reading_of(level)

    def _offer(self, choices: Choices) -> None:
        if choices.columns:
            self._choices = choices
        if len(choices.columns) > 2 or self._tail.chosen:
            tail, head = choices.end_columns or (None, None)
            self._tail.offer(choices.columns, tail)
            self._head.offer(choices.columns, head)
        if choices.costs:
            self._cost.offer([*choices.costs, NO_COST], choices.cost)
        if choices.is_nameless_matrix:
            self._count_from.offer(["0", "1"], choices.rooms[0] if choices.rooms else None)
        self._menus.display = any(menu.display for menu in self._menus.children)
        if choices.layouts and not self._layout_names:
            self._layout_names = list(choices.layouts)
            ways = (RadioButton(Content(printable(way))) for way in choices.layouts.values())
            self._layouts.mount_all(ways)
            self._layouts.add_class("-asked").focus()
        if choices.rooms:
            for box in self._boxes[:2]:
                box.suggester = SuggestFromList(
                    [*map(printable, choices.rooms)], case_sensitive=False
                )

    def _suggest_columns(self, choices: Choices) -> None:
        """The first two, where the header does not say. The menus then show them."""
        if len(choices.columns) > 1 and not choices.end_columns and self._columns() is None:
            self._tail.chosen, self._head.chosen = choices.columns[:2]
            self.call_later(self.read_again)

    def _suggest_ends(self, choices: Choices) -> None:
        """Once, where only the ends are missing: the map then has something to show."""
        start, end = self._boxes[:2]
        if choices.graph and not self._suggested and not (start.value or end.value):
            self._suggested = [choices.rooms[0], choices.rooms[-1]]
            start.value, end.value = self._suggested
            start.select_all()

    def _redraw_after(self, work: Callable[[], object]) -> None:
        work()
        self.board.show(self.board.frame)
