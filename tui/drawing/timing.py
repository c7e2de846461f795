"""How long a move's animation takes, and how that time is shared out."""

from typing import Any

from puzzles.scene import GraphScene, GridScene, Motion, offset_between
from tui.drawing.picture import Picture, Transition

_GROUND_CHANGE = 0.35  # seconds


def length_of(motion: Motion) -> int:
    """In cells, along its path."""
    if motion.via:  # it may stand still for some of its legs
        return len(motion.via) + 1
    return max(map(abs, offset_between(motion.origin, motion.destination)))


def place_on(motion: Motion, share: float) -> tuple[float, float]:
    """The row and column at that share of its path, whose legs each take as long."""
    path = motion.path
    leg = min(int(share * (len(path) - 1)), len(path) - 2)
    rest = share * (len(path) - 1) - leg
    down, right = offset_between(path[leg], path[leg + 1])
    return path[leg][0] + down * rest, path[leg][1] + right * rest


def seconds_for(transition: Transition[Any]) -> float:
    """The whole animation's time."""
    before, _, after = transition
    if isinstance(before, GraphScene):
        return 0.22 if before.reversed_roads == after.reversed_roads else 0.6
    return _travel(transition) + (0 if before.terrain == after.terrain else _GROUND_CHANGE)


def phases(picture: Picture[GridScene]) -> tuple[float, float]:
    """How far the pieces have gone, and then how far the ground has changed, each from 0 to 1."""
    if not picture.transition:
        return 1, 0
    travel = _travel(picture.transition)
    elapsed = picture.progress * seconds_for(picture.transition)
    return min(elapsed / travel, 1), max(elapsed - travel, 0) / _GROUND_CHANGE


def _travel(transition: Transition[GridScene]) -> float:
    if transition.before.is_jump(transition.move):
        return 0.2
    motions = transition.before.motions(transition.move)
    rolling: float = 0.12 * max([1, *map(length_of, motions)]) ** 0.6
    return min(rolling, 0.6) + (0.28 if any(motion.vanishes for motion in motions) else 0)
