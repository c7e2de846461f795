"""A graph in play: its whole map; or else a map of the neighbourhood; or else the near view."""

from puzzles.scene import Cell, GraphScene
from tui.background import Post
from tui.drawing.canvas import Canvas
from tui.drawing.look import Look
from tui.drawing.map.map_view import MapView, draw_waiting
from tui.drawing.map.near_view import NearView
from tui.drawing.map.plan import tightest_plan, within_map_limits
from tui.drawing.map.planner import Planner
from tui.drawing.picture import Picture, Pointer, View


class GraphView(View[GraphScene]):
    """Hands each call to whichever of its views can show the scene."""

    can_switch = True

    def __init__(self, post: Post, wants_map: bool) -> None:
        self.wants_map = wants_map
        self._map = MapView(post)
        self._near = NearView()
        self._tightest = Planner(post)
        self._local = MapView(post, is_local=True)
        self._has_map = self._can_be_mapped = True  # whole, and at all; as far as is known

    @property
    def shown(self) -> MapView | NearView:
        return self._any_map if self.wants_map and self._can_be_mapped else self._near

    @property
    def _any_map(self) -> MapView:
        return self._map if self._has_map else self._local

    def _is_ready(self, scene: GraphScene) -> bool:
        """Whether it is known which view will show."""
        if not within_map_limits(scene.graph):
            self._has_map = False
        elif self._tightest.has(tightest_plan, scene.graph):
            self._has_map = self._tightest.plan is not None
        else:
            return not self.wants_map
        return True

    def least_size(self, scene: GraphScene) -> tuple[int, int]:
        return self.shown.least_size(scene) if self._is_ready(scene) else (0, 0)

    def paint(self, canvas: Canvas, picture: Picture[GraphScene], look: Look) -> None:
        if self._is_ready(picture.scene):
            if self.wants_map:
                self._can_be_mapped = self._any_map.can_show(picture.scene, canvas.visible)
            self.shown.paint(canvas, picture, look)
        else:
            draw_waiting(canvas, look)

    def switch(self) -> bool:
        if self.wants_map and not self._can_be_mapped:
            return False
        self.wants_map = not self.wants_map
        return True

    def pan(self, across: int, down: int) -> None:
        self.shown.pan(across, down)

    def zoom(self, by: int) -> None:
        self.shown.zoom(by)

    def pointer_at(self, scene: GraphScene, x: int, y: int) -> Pointer:
        return self.shown.pointer_at(scene, x, y)

    def only_exit_toward(self, scene: GraphScene, heading: Cell) -> str | None:
        return self.shown.only_exit_toward(scene, heading)

    def exit_toward(self, scene: GraphScene, heading: Cell, selected: str | None) -> str | None:
        return self.shown.exit_toward(scene, heading, selected)
