"""The screen that watches the search."""

from collections.abc import Callable

from textual.containers import Container
from textual.content import Content

from solvers.watch import QUEUE_SHOWN
from tui.control.controller import Host
from tui.watch.controller import WatchController, WatchDisplay
from tui.widgets import keys
from tui.widgets.board import Board
from tui.widgets.game_table import NARROW, panel_width
from tui.widgets.keys import Key
from tui.widgets.screen import ControlledScreen
from tui.widgets.text import MUTED, Words, spread


class WatchScreen(ControlledScreen[WatchController]):
    """The board, tinted where the search has been, beside its counts and its queue."""

    CSS_PATH = "screen.tcss"
    KEYS = (
        *keys.TRANSPORT,
        Key("up,k,pageup", "layer(-1)", help="Back a layer: the states of one cost", written="▲"),
        Key("down,j,pagedown", "layer(1)", "Layer", 2, "On to the next layer", written="▼"),
        keys.SWITCH_VIEW,
        keys.THEME,
        Key("escape,w", "back", "Return", 1, "Return to your game"),
        keys.HELP._replace(rank=4),
        keys.MENU._replace(rank=6),
        keys.QUIT._replace(rank=5),
    )

    def __init__(self, make: Callable[[Host], WatchController]) -> None:
        super().__init__(make)
        self.board, self._facts, self._story = Board(), Words(id="facts"), Words(id="story")
        self._log = Container(self._facts, self._story, id="log")
        self.table = Container(self.board, self._log, id="table")

    def draw(self) -> None:
        shown, width = self.controller.display(), self.app.size.width
        view, picture, _ = shown.frame
        is_wide = view.can_switch and view.least_size(picture.scene)[0] > width - panel_width(width)
        in_bar = is_wide or width < NARROW
        self.table.set_class(in_bar, "-bar")
        self._log.styles.width = log_width = width if in_bar else panel_width(width)
        self._facts.say(_facts(shown, log_width - 2, in_bar), layout=False)
        style = "bold $text-success" if shown.is_done else ""
        self._story.say(Content.styled(shown.story, style), layout=False)
        self.board.show(shown.frame)
        self.title_bar.show(shown.heading)


def _facts(shown: WatchDisplay, width: int, in_bar: bool) -> Content:
    name, cost = shown.cost
    counters = [
        ("✓ visited", shown.visited, "$text-primary"),
        ("○ frontier", shown.waiting, "$text-warning"),
        (name if in_bar else f"  {name}", cost, MUTED),
    ]
    now = Content.assemble(("Now ", MUTED), (shown.now, "bold"))
    queue = [Content.assemble((f"{cost} ", MUTED), state) for cost, state in shown.queue]
    queue = queue or [Content("empty")]
    if in_bar:
        tally = Content("  ").join(Content.assemble((n, s), f" {v:,}") for n, v, s in counters)
        head = Content.assemble(("Queue ", MUTED), Content(" │ ").join(queue))
        lines = [spread(tally, Content.styled("The solver skips most.", MUTED), width), now, head]
        return Content("\n").join(line.truncate(width, ellipsis=True) for line in lines)
    label = Content.styled("The fast solvers skip most of this.", MUTED)
    tallies = [spread(Content.styled(n, s), Content(f"{v:,}"), width) for n, v, s in counters]
    heading = Content.styled("\nHead of the queue", MUTED)
    queue = [line.truncate(width, ellipsis=True) for line in queue]
    queue += [Content()] * (QUEUE_SHOWN - len(queue))
    return Content("\n").join([label, *tallies, heading, *queue, Content(), now])
