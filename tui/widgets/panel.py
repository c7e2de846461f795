"""The goal, the moves and the latest notice: beside the board, or in a bar under it."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from puzzles.scene import GridScene
from puzzles.text import printable
from tui.control.game_board import GameDisplay
from tui.control.notice import Notice
from tui.widgets.board import look_of
from tui.widgets.legend import legend
from tui.widgets.move_list import MoveList
from tui.widgets.text import MUTED, Words, notice_text, spread


class Panel(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._goal, self._note = Words(id="goal"), Words(id="note")
        self._tally, self._controls = Words(id="tally"), Words(id="controls")
        self._sheet, self._notice = Words(id="sheet"), Words(id="notice")
        self._legend, self.moves = Words(id="legend"), MoveList()

    def compose(self) -> ComposeResult:
        yield from (self._goal, self._note, self._legend, self._sheet, self._tally, self.moves)
        yield from (self._controls, self._notice)

    def show(
        self, shown: GameDisplay, controls: Content, sheet: Content, width: int, in_bar: bool
    ) -> None:
        game, note, notice = shown.game, printable(shown.note or ""), shown.notice
        spent = f"{'Moves' if game.puzzle.unit_cost else 'Cost'} {game.spent:,}"
        if game.limit is not None:
            spent += f" of {game.limit:,}"
        over = game.limit is not None and game.spent > game.limit
        tally = Content.styled(spent, "bold")
        if over:
            tally += Content.styled(", over the limit", "$text-error")
        scene = shown.frame.picture.scene
        held = [
            Content.assemble((f"{name.capitalize()} ", MUTED), (amount, "bold"))
            for name, amount in (scene.holdings if isinstance(scene, GridScene) else ())
        ]
        if in_bar:
            tally = Content("  ").join([*held, tally])
        elif held:
            pairs = (Content("  ").join(held[at : at + 2]) for at in range(0, len(held), 2))
            tally = Content("\n").join([*pairs, tally])
        goal = Content(game.puzzle.goal)
        self._goal.say(spread(goal, tally, width) if in_bar else goal, layout=not in_bar)
        self._note.say(note)
        self._note.set_class(not note or bool(sheet), "-empty")
        named = legend(look_of(self), game.puzzle.tiles, game.puzzle.legend, width)
        self._legend.say(named)
        if named:
            self._legend.styles.max_height = named.plain.count("\n") + 1
        self._legend.set_class(not named or bool(sheet), "-empty")
        self._sheet.say(sheet)
        self._sheet.set_class(not sheet, "-empty")
        self.set_class(bool(sheet), "-sheet")
        self._tally.say(tally)
        self.moves.show(game, shown.line)
        self._controls.say(controls)
        self._controls.set_class(not controls, "-empty")
        quiet = notice.tone == "plain" and not notice.lead
        if in_bar and quiet and note and not game.position.depth:
            notice = Notice("", note)  # the bar has no other place for it
        said = notice_text(notice, width, inline=in_bar)
        self._notice.say(said)
        self.moves.set_class(in_bar and (said.cell_length > width or "\n" in said.plain), "-empty")
        self.set_class(quiet, "-quiet")
