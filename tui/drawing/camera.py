"""Which part of a board is on screen."""

from tui.drawing.canvas import Box, Point


class Camera:
    """Centres what fits and follows a focus through the rest. A pan holds until the focus moves."""

    def __init__(self, margin: float = 1 / 3) -> None:
        self._margin = margin  # the share of the spare room that is kept beyond the focus
        self._origin: Point | None = None
        self._focus: Box | None = None

    def reset(self) -> None:
        self._origin = self._focus = None

    def pan(self, across: int, down: int) -> None:
        """By notches of the wheel."""
        if self._origin:
            self._origin = (self._origin[0] + 4 * across, self._origin[1] + 2 * down)

    def aim(self, world: Box, focus: Box, width: int, height: int) -> Point:
        """The point of the world to show at the top left."""
        origin = self._origin or (focus.centre[0] - width // 2, focus.centre[1] - height // 2)
        x, y = origin
        if focus != self._focus:
            x = _follow(x, width, focus.x, focus.width, self._margin)
            y = _follow(y, height, focus.y, focus.height, self._margin)
        self._focus = focus
        self._origin = (
            _confine(x, width, world.x, world.width),
            _confine(y, height, world.y, world.height),
        )
        return self._origin


def _follow(origin: int, span: int, start: int, length: int, share: float) -> int:
    if length >= span:
        return start + (length - span) // 2
    margin = int((span - length) * share)
    return min(max(origin, start + length + margin - span), start - margin)


def _confine(origin: int, span: int, start: int, length: int) -> int:
    if length <= span:
        return start - (span - length) // 2
    return min(max(origin, start), start + length - span)
