"""The goal, the moves and the latest notice: beside the board, or in a bar under it."""

from itertools import islice
from textwrap import wrap

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget

from puzzles.grids.tiles import tiles_among
from puzzles.registry import kind_of
from puzzles.text import printable
from tui.control.game_board import Card, GameDisplay
from tui.control.notice import Notice
from tui.widgets.board import look_of
from tui.widgets.legend import legend
from tui.widgets.move_list import MoveList
from tui.widgets.stars import chapter_list, large_stars, star_goals
from tui.widgets.text import MUTED, Words, notice_text, offers_text, spread
from tui.wording.results import star_row

_BUSY_LINES = 24  # of the screen, which the game itself needs


def _hide(part: Widget, is_empty: bool) -> None:
    """Otherwise the style sheet decides. A class would have it matched again, which is slow."""
    if is_empty != part.styles.inline.has_rule("display"):
        part.styles.display = "none" if is_empty else None


class Panel(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._goal = Words(id="goal")
        self._note = Words(id="note")
        self._tally = Words(id="tally")
        self._controls = Words(id="controls")
        self._sheet = Words(id="sheet")
        self._notice = Words(id="notice")
        self._legend = Words(id="legend")
        self.moves = MoveList()
        self._stars = Words(id="stars")
        self._result = Words(id="result")
        self._card = Vertical(self._stars, self._result, id="card")
        self._sidelines = Words(id="sidelines")

    def compose(self) -> ComposeResult:
        yield from (self._card, self._goal, self._note, self._legend, self._sidelines)
        yield from (self._sheet, self._tally, self.moves)
        yield from (self._notice, self._controls)  # last, so that its buttons never move

    def show(
        self, shown: GameDisplay, controls: Content, sheet: Content, width: int, in_bar: bool
    ) -> None:
        game = shown.game
        note = printable(shown.note or "")
        notice = shown.notice
        spent = f"{'Moves' if game.puzzle.unit_cost else 'Cost'} {game.spent:,}"
        if game.limit is not None:
            spent += f" of {game.limit:,}"
        over = game.limit is not None and game.spent > game.limit
        tally = Content.styled(spent, "bold")
        if over:
            tally += Content.styled(", over the limit", "$text-error")
        played = (each.step for each in islice(shown.line, game.position.depth + 1) if each.step)
        for name, count in game.puzzle.tallies(played).items():
            tally += Content.assemble((f"  {name.capitalize()} ", MUTED), (f"{count:,}", "bold"))
        held = [
            Content.assemble((f"{name.capitalize()} ", MUTED), (amount, "bold"))
            for name, amount in shown.frame.picture.scene.holdings
        ]
        if in_bar:
            tally = Content("  ").join([*held, tally])
        elif held:
            pairs = (Content("  ").join(held[at : at + 2]) for at in range(0, len(held), 2))
            tally = Content("\n").join([*pairs, tally])
        goal = Content(game.puzzle.goal)
        self._goal.say(spread(goal, tally, width) if in_bar else goal, layout=not in_bar)
        self._note.say(note)
        _hide(self._note, not note or bool(sheet))
        named = legend(look_of(self), game.puzzle.tiles, game.puzzle.legend, width)
        self._legend.say(named)
        if named:
            self._legend.styles.max_height = named.plain.count("\n") + 1
        _hide(self._legend, not named or bool(sheet))
        self._sheet.say(sheet)
        _hide(self._sheet, not sheet)
        self.set_class(bool(sheet), "-sheet")
        self._tally.say(tally)
        self.moves.show(game, shown.line)
        self._controls.say(controls)
        _hide(self._controls, not controls)
        quiet = notice.tone == "plain" and not notice.lead
        if in_bar and quiet and note and not game.position.depth:
            notice = Notice("", note)  # the bar has no other place for it
        self.set_class(bool(shown.card) and not in_bar, "-won")
        if shown.card and not in_bar:
            self._show_card(shown.card, notice, width)
        elif shown.card and notice.tone == "good":
            text = f"{notice.text} {star_row(shown.card.stars)} {shown.card.advice}"
            notice = notice._replace(text=text)
        spare = (
            self.app.size.height - _BUSY_LINES if shown.sidelines and not (in_bar or sheet) else 0
        )
        sidelines = _sidelines(shown, width, spare)
        self._sidelines.say(sidelines)
        _hide(self._sidelines, not sidelines)
        said = notice_text(notice, width, inline=in_bar)
        self._notice.say(said)
        _hide(self.moves, in_bar and (said.cell_length > width or "\n" in said.plain))
        self.set_class(quiet and in_bar, "-quiet")

    def _show_card(self, card: Card, notice: Notice, width: int) -> None:
        said = notice_text(notice._replace(offers=()), width, inline=False)
        parts = said, Content(card.advice), offers_text(notice.offers, width)
        self._card.border_title = star_row(card.stars)
        self._stars.say(large_stars(card.stars))
        self._result.say(Content("\n\n").join(part for part in parts if part))


def _sidelines(shown: GameDisplay, width: int, lines: int) -> Content:
    """As many sections as fit in these lines."""
    if lines <= 0 or not shown.sidelines:
        return Content()
    chapter, levels, stars, is_helped = shown.sidelines
    puzzle = shown.game.puzzle
    sections = [
        (chapter, chapter_list(levels, width)),
        ("Stars", Content() if stars is None or shown.card else star_goals(stars, is_helped)),
    ]
    kept = []
    for title, body in sections:
        if body and (height := body.plain.count("\n") + 3) <= lines:
            kept.append(Content.assemble((f"{title}\n", "bold $text-primary"), body))
            lines -= height
    # A tile's rule is the news, so it comes first.
    rules = [tile.explained for tile in tiles_among(puzzle.tiles)]
    wrapped: list[str] = []
    own_rules = [rule.text for rule in kind_of(puzzle).rules if rule.applies_to(puzzle)]
    if not shown.card:
        for rule in (*rules, *own_rules):
            more = wrap(rule, width, initial_indent="• ", subsequent_indent="  ")
            if len(wrapped) + len(more) + 2 > lines:
                break
            wrapped += more
    if wrapped:
        kept.append(
            Content.assemble(("Rules\n", "bold $text-primary"), ("\n".join(wrapped), MUTED))
        )
    return Content("\n\n").join(kept)
