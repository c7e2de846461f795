"""Stepping through a draft's optimal routes."""

from typing import Any

from puzzles.scene import Cell, Scene
from tui.control.notice import Notice, Offer
from tui.drawing.picture import Leg
from tui.editor.draft_solver import DraftSolver

_MOST_TEXT = 40  # characters of the moves


class RouteWalk:
    """Which route is on show, and how many of its moves are made. An edit starts it again."""

    def __init__(self, solver: DraftSolver) -> None:
        self._solver = solver
        self._draft = solver.draft
        self._which = self._made = 0

    def catch_up(self) -> None:
        if self._solver.draft != self._draft:
            self._draft = self._solver.draft
            self._which = 0
            self._made = 0

    @property
    def _legs(self) -> tuple[Leg[Any], ...]:
        return self._solver.route(self._which)

    @property
    def _routes(self) -> int:
        return len(self._solver.other_routes) + 1

    def step(self, by: int) -> None:
        self._made = max(min(self._made + by, len(self._legs) - 1), 0)

    def turn(self, by: int) -> None:
        self._which = (self._which + by) % self._routes
        self._made = 0

    def scene(self, start: Scene) -> Scene:
        """The position so far, on the map that the editor has drawn."""
        scene: Scene = self._legs[self._made].scene if self._made else start
        return scene.laid_out_as(start)

    def focus(self, start: Scene) -> Cell | None:
        """The first piece's cell, or the slot of the player's room."""
        return self.scene(start).focus

    def trail(self) -> tuple[Leg[Any], ...]:
        return self._legs[self._made : -1]

    def notice(self) -> Notice:
        moves = [leg.move for leg in self._legs[:-1]]
        rest = " ".join(moves[self._made :]) or ("the end" if moves else "none")
        rest = rest if len(rest) <= _MOST_TEXT else f"{rest[: _MOST_TEXT - 1]}…"
        which = f" {self._which + 1}/{self._routes}" if self._routes > 1 else ""
        made = f", after {self._made}" if self._made else ""
        offers = [Offer("( )", "Step", "walk(1)"), Offer("{ }", "Other", "turn_route(1)")]
        return Notice(
            f"Route{which}{made}:", rest, offers=tuple(offers[: self._routes if moves else 0])
        )
