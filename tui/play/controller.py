"""Playing a level: its record, the ways on to other levels, and what there is to show."""

import os
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial

from puzzles.costs import Cost
from puzzles.errors import InputError
from puzzles.kind import Kind
from puzzles.puzzle import Outcome
from puzzles.readers.sources import Source
from puzzles.registry import kind_of
from puzzles.text import printable
from tui.background import Background
from tui.control.commands import command, has_command
from tui.control.controller import Heading, Host, failure_notice
from tui.control.game_board import BoardController, Card, GameDisplay, Sidelines, figures
from tui.control.notice import Notice, Offer
from tui.control.requests import (
    Browse,
    Copy,
    Draw,
    Edit,
    EndChapter,
    GameAbout,
    Generate,
    Play,
    PlayEndless,
    ShowArchive,
    Toast,
    share,
)
from tui.drawing.picture import Pointer
from tui.play import notices
from tui.play.aids import Aids, Pinner
from tui.play.coach import Coach
from tui.play.help_commands import HelpCommands
from tui.play.player import Player
from tui.play.standing import Standing
from tui.storage.user_data import UserData
from tui.wording.grades import mark_of
from tui.wording.phrases import amount, judges_count, progress_bar, title_of
from tui.wording.results import daily_line

_WHILE_MARKING = ("mark", "mark_at", "clear_marks", "point", "back", "zoom")
_RELOAD = Offer("f5", "Reload", "reload")


class PlayController(BoardController):
    """A playtest starts fresh, records nothing, and leads only back to the editor."""

    def __init__(self, host: Host, data: UserData, request: Play) -> None:
        super().__init__(host)
        self._data = data
        self._request = request
        self.is_playtest = request.is_playtest
        self._is_recorded = not (request.replays or request.watches or request.is_playtest)
        self.background = Background(host.post, self.failed)
        self._drawn: float | None = None  # the share of a file, while one is being drawn
        self._take_up(request.source, request.at)
        if request.remark and not self.player.flash:
            self.player.flash = Notice("", request.remark, "hint")

    def _take_up(self, source: Source, index: int) -> None:
        self.background.cancel()
        self.source = source
        self.index = index
        self.level = source.levels[index]
        level = self.level
        original = self._request.original
        self.standing = Standing(self._data, source, index, self._is_recorded, original)
        self.saved_game = self.standing.saved_game
        self.game, self.coach = self.saved_game.game, Coach(level.puzzle, self.background)
        self.player = Player(self.host, self.game, lambda move: self.help.arrive(move))
        self.board = self.player.board
        self.help: HelpCommands = HelpCommands(
            self.player, self.coach, self.host.ask, self._about, self._data.settings, self.standing
        )
        self.aids = Aids(self.player, self._data.settings)
        if self.saved_game.resumed:
            text = f"your game, after {amount(level.puzzle, self.game.spent)}."
            text += " It has had help." if self.saved_game.helped else ""
            self.player.flash = Notice("Resumed", text, "hint", (notices.RESTART,))

    def failed(self, error: Exception) -> None:
        self.coach.stop()
        offers = (_RELOAD,) if self.allows("reload") else ()
        self.player.flash = failure_notice(error)._replace(offers=offers)

    @property
    def parts(self) -> Sequence[object]:
        return self.aids.pinner, self.player, self.help, self.aids, self.board

    def run(self, name: str, *arguments: object) -> object:
        is_marking = has_command(Pinner, name) or name in _WHILE_MARKING
        self.aids.pinner = self.aids.pinner if is_marking else None
        if name == "confirm" and self._is_won and not self.aids.pinner:
            name = "go_on"
        return super().run(name, *arguments)

    @property
    def _is_won(self) -> bool:
        return self.game.outcome is Outcome.WON

    def start(self) -> None:
        self.coach.find_par()
        if self._request.route is not None:
            self.help.replay((), self._request.route)
        elif self._request.replays:
            self.help.solution()
        elif self._request.watches:
            self.help.watch(self._request.watches)

    def catch_up(self) -> None:
        self.standing.save(self._par)

    @property
    def _par(self) -> Cost | None:
        return self.coach.par.cost if self.coach.par else None

    def stop(self) -> None:
        self.coach.stop()

    @property
    def pace(self) -> float | None:
        is_working = self.background.busy or self._drawn is not None
        return 0.1 if is_working else None  # for the progress bar

    def allows(self, name: str) -> bool:
        game = self.game
        source = self.source
        needs = {
            "reload": bool(source.path or (game.puzzle.edition and not self.is_playtest)),
            "next_piece": self.player.picker.has_stops,
            "review": game.outcome is not Outcome.PLAYING and game.position.depth > 0,
            "another": source.is_generated or source.is_endless,
            "share_daily": source.day is not None and self._is_won,
            "copy_moves": game.position.depth > 0,
            "turn": len(source.levels) > 1,
        } | dict.fromkeys(("browse", "app.open", "new_puzzle"), not self.is_playtest)
        return needs.get(name, super().allows(name))

    def labels(self) -> Mapping[str, str]:
        return {"another": "Skip"} if self.source.is_endless and not self._is_won else {}

    def help_topic(self) -> tuple[Kind | None, str]:
        advice = f"{self.player.picker.advice} The letters h j k l are arrows too."
        return super().help_topic()[0], advice

    @command
    def point(self, pointer: Pointer) -> None:
        """The mouse is over this. A hinted move stays selected when it leaves."""
        picker = self.player.picker
        if (move := picker.hover(pointer)) or not self.help.current_hint.move:
            picker.select(move)

    @command
    def turn(self, by: int) -> None:
        if 0 <= self.index + by < len(self.source.levels):
            self._take_up(self.source, self.index + by)
            self.coach.find_par()
        else:
            self.host.ask(Toast(f"This is the {'last' if by > 0 else 'first'} puzzle here.", 2))

    @command
    def reload(self) -> None:
        try:
            source = self._data.library.reread(self.source)
        except InputError as error:
            self.player.flash = Notice("Not reloaded:", str(error), "bad", (_RELOAD,))
            return
        self._take_up(source, min(self.index, len(source.levels) - 1))
        self.coach.find_par()
        self.host.ask(Toast("Reloaded.", 2))

    @command
    def browse(self) -> None:
        self.host.ask(Browse(self.source, self.index, over_game=True))

    @command
    def edit(self) -> None:
        if self.is_playtest:
            super().back()
        else:
            self.host.ask(Edit(self.source, self.index, self._edited))

    def _edited(self, saved_paths: set[str]) -> None:
        if self.source.path in saved_paths:
            self.reload()

    @command
    def share(self) -> None:
        self.host.ask(share(self.level))

    @command
    def copy_moves(self) -> None:
        puzzle = self.game.puzzle
        moves = puzzle.move_gap.join(puzzle.spelt(puzzle.start, self.game.steps))
        self.host.ask(Copy("Your moves", moves, "'fewest check' and 'fewest replay' take them."))

    @command
    def draw(self, suffix: str, shows_route: bool = False) -> None:
        game = (self.source, self.index, self.game.steps)
        note = partial(setattr, self, "_drawn")
        self.host.ask(Draw(suffix, shows_route, *game, self.standing.take_help, note))

    @command
    def share_daily(self) -> None:
        day = date.fromisoformat(self.source.day or "")
        solved = self._data.progress.dailies()
        if record := solved.records.get(day):
            line = daily_line(day, record, solved.streak(day) if day in solved.on_time else None)
            self.host.ask(Copy("Daily result", line, "It spoils nothing."))

    @command
    def new_puzzle(self) -> None:
        self.host.ask(Generate(kind_of(self.level.puzzle), origin=self.level.puzzle))

    @command
    def another(self) -> None:
        like_this = Generate(kind_of(self.level.puzzle), asks=False)
        self.host.ask(PlayEndless(moves_on=True) if self.source.is_endless else like_this)

    def back(self) -> None:
        if self.aids.pinner:
            self.aids.mark()
        elif self.coach.waiting or self.background.progress:
            self.coach.stop()
            self.help.current_hint.presses = 0
            self.player.flash = Notice("", "The search is stopped.")
        elif self.player.picker.typed:
            self.player.picker.select(None)
        elif self.is_playtest:
            super().back()
        else:
            self.host.ask(Browse(self.source, self.index))

    def _about(self) -> GameAbout:
        count = len(self.source.levels)
        name = printable(os.path.basename(self.source.name))
        place = f"{name} {self.index + 1}/{count}" if count > 1 else name
        place += f"  {printable(self.level.chapter)}" if self.level.chapter and count > 1 else ""
        title = title_of(self.level, self.index + 1) if self.level.title else ""
        wants_map = self.board.view.wants_map
        return GameAbout(self.level, place, title, self.coach.known_par, wants_map)

    def display(self) -> GameDisplay:
        game = self.game
        picker = self.player.picker
        about = self._about()
        analysis = self.help.study.analysis
        standing = self.standing
        overlays = {
            "offers_moves": True,
            "cursor": None if game.finished else picker.cursor,
            "selected": picker.selected,
            "candidates": picker.candidates,
            "won": self._is_won,
            "move_marks": {g.step.move: mark_of(g) for g in analysis.grades} if analysis else {},
            "wash": analysis.heat.wash if analysis and analysis.heat else None,
        }
        overlays |= self.help.current_hint.overlays()
        frame = self.board.frame(**overlays | self.aids.overlays())
        par = figures(self.coach.par, game.limit, self.background.busy)
        if (drawn := self._drawn) is not None:
            par = f"drawing {progress_bar(drawn, 10)}   {par}"
        heading = Heading(about.place, about.title, par)
        card = None
        if self._is_won and standing.record:
            card = Card(standing.stars, standing.next_star(self._par))
        sidelines = Sidelines(
            printable(self.level.chapter or ""),
            standing.chapter_rows(),
            standing.stars if standing.is_recorded else None,
            self.saved_game.helped,
        )
        notice = self._notice()
        note = self.level.note or judges_count(self.level, self._par)
        return GameDisplay(heading, frame, game, game.line, note, notice, card, sidelines)

    def _notice(self) -> Notice:
        game = self.game
        picker = self.player.picker
        progress = self.background.progress
        if self.player.flash:
            return self.player.flash
        if self.aids.pinner:
            return Pinner.NOTICE
        if progress and self.coach.waiting:
            return notices.searching(progress)
        if ending := notices.ending(game, self.coach.par, self._onward()):
            return ending
        if picker.typed:
            return Notice(f"Room {picker.typed}_", "", "hint", (Offer("enter", "Go", "confirm"),))
        if advice := self.help.notice():
            return advice
        if game.out_of_limit:
            return notices.out_of_limit(game)
        return notices.searching(progress) if progress else Notice("", picker.advice)

    def _onward(self) -> tuple[Offer, ...]:
        """What to do after a win."""
        copy = (Offer("d", "Copy the result", "share_daily"),) if self.source.day else ()
        return Offer("enter", self._way_on()[0], "go_on"), *copy

    @command
    def go_on(self) -> None:
        self._way_on()[1]()

    def _way_on(self) -> tuple[str, Callable[[], object]]:
        source = self.source
        if self.is_playtest:
            return "To the editor", self.edit
        if self.standing.ends_its_chapter:
            return "End the chapter", self._end_chapter
        if self.index + 1 < len(source.levels):
            return "Next puzzle", partial(self.turn, 1)
        if source.day:
            return "More dailies", partial(
                self.host.ask, ShowArchive(date.fromisoformat(source.day))
            )
        if self.allows("another"):
            return "Next round" if source.is_endless else "Another", self.another
        return "More puzzles", self.back

    def _end_chapter(self) -> None:
        chapter = self.standing.chapter
        levels = self.source.levels
        assert chapter
        after = chapter.indexes.stop
        then = self.back
        name = None
        if after < len(levels):
            then = partial(self.turn, after - self.index)
            name = levels[after].chapter or title_of(levels[after], after + 1)
        self.host.ask(EndChapter(chapter.name or "", self.standing.chapter_rows(), name, then))
