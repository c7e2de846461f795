"""What stands on a grid: goals, pieces in motion, and the moves on offer."""

from itertools import pairwise
from math import pi, sin
from typing import NamedTuple

from puzzles.scene import Cell, Figure, GridMove, GridScene, Piece, Shape, offset_between
from tui.drawing.canvas import HEAVY_FRAME, ROUND_FRAME, Box, Canvas, mix
from tui.drawing.grid.ground import ground_patch
from tui.drawing.grid.quarters import ink_on
from tui.drawing.grid.sprites import draw_figure
from tui.drawing.grid.tile_art import is_tile
from tui.drawing.look import Look
from tui.drawing.picture import ARROWS, Picture, eased
from tui.drawing.timing import length_of, phases, place_on

_ROLLING = 0.65  # the share of a move's time that a piece takes to reach a hole
_MOST_SPARKLING = 8
_SPARKS = ((-0.1, -0.2), (0.15, 1.15), (0.95, -0.3), (1.1, 1.05), (-0.35, 0.6))


class Pose(NamedTuple):
    figure: Figure
    place: tuple[float, float]
    scale: float = 1


def cell_box(cell: Cell, height: int) -> Box:
    return Box(cell[1] * 2 * height, cell[0] * height, 2 * height, height)


def piece_box(piece: Piece, height: int) -> Box:
    """Around all its cells."""
    return Box.around(cell_box(cell, height) for cell in piece.cells)


def poses(picture: Picture[GridScene]) -> list[Pose]:
    if not picture.transition:
        return [Pose(figure, cell) for figure, cell in picture.scene.pieces]
    before, move, _ = picture.transition
    motions = before.motions(move)
    progress = phases(picture)[0]
    # A piece that drops on the board, or after a slide, gets there first.
    sinks = any(m.vanishes and (before.holds(m.destination) or length_of(m) > 1) for m in motions)
    farthest = max(map(length_of, motions), default=1)
    travelled = eased(progress / (_ROLLING if sinks else 1)) * farthest
    moving = []
    for motion in motions:
        along = min(travelled / (length_of(motion) or 1), 1)  # all go at the same speed
        # A falling piece shrinks over the edge, where there may be less than a cell to spare.
        shrinks_from = _ROLLING if sinks else 0.5
        shrunk = eased((progress - shrinks_from) / (1 - shrinks_from)) if motion.vanishes else 0
        moving.append(Pose(motion.figure, place_on(motion, along), 1 - 0.9 * shrunk))
    return moving


def draw_landings(canvas: Canvas, look: Look, picture: Picture[GridScene], height: int) -> None:
    """Light up where a jump can land, or a click. This goes under the goals and pieces."""
    scene = picture.scene
    clickable = [option.cell for option in scene.moves if option.cell and not any(option.heading)]
    # Where most cells are moves, lighting them would say nothing.
    are_few = 2 * len(clickable) < scene.rows * scene.columns
    if picture.offers_moves and are_few and not picture.transition:
        for cell in clickable:
            box = cell_box(cell, height)
            paper = mix(look["floor"], look["open"], 0.22)
            canvas.fill(box, paper)
            canvas.write(box.right - 1, box.bottom - 1, "•", look["open"])
    if picture.offers_moves and picture.cursor and not picture.transition:
        _draw_reach(canvas, look, scene, picture.cursor, height)
    for _, option in _landings(picture):
        cell = option.motions[0].destination
        box = cell_box(cell, height)
        picked = option.move == picture.selected
        ink = look["chosen" if picked or option.move in picture.candidates else "open"]
        paper = mix(look["floor"], ink, 0.42 if picked else 0.22)
        canvas.paste(
            box.x, box.y, ground_patch(look, picture.scene.ground_at(*cell), height, paper)
        )
        if height > 1 and (picked or option.move in picture.candidates):
            canvas.frame(box, HEAVY_FRAME if picked else ROUND_FRAME, ink)


def _draw_reach(canvas: Canvas, look: Look, scene: GridScene, cursor: Cell, height: int) -> None:
    """Light up the picked piece, and the cells that a drag can take it to."""
    piece = scene.piece_at(cursor)
    own = piece.cells if piece else [cursor]
    for option in scene.moves:
        if option.is_drag and option.cell == cursor:
            for row, column in own:
                box = cell_box((row + option.heading[0], column + option.heading[1]), height)
                canvas.fill(box, mix(look["floor"], look["open"], 0.22))
                canvas.write(box.centre[0] - 1, box.y + (height - 1) // 2, "•", look["open"])
    is_hidden = piece and piece.figure.art is Shape.SLAB and not look.ascii  # but for its rim
    glow = 0.8 if is_hidden else 0.35
    for cell in own:
        canvas.fill(cell_box(cell, height), mix(look["floor"], look["chosen"], glow))


def draw_pieces(canvas: Canvas, look: Look, picture: Picture[GridScene], height: int) -> None:
    scene = picture.scene
    standing = poses(picture)
    before, move, _ = picture.transition or (scene, "", scene)
    leaving = {(motion.figure, motion.origin) for motion in before.motions(move)}
    # A flag stays until it has been reached.
    for figure, cell in before.goals:
        box = piece_box(Piece(figure, cell), height)
        if (figure, cell) in leaving or not box.overlaps(canvas.visible):
            continue
        hiding = standing if scene.jumps else standing[: bool(scene.find_walk)]
        if any(pose.place == cell for pose in hiding):
            canvas.fill(box, mix(look["floor"], look[figure.tint], 0.45))
        else:
            draw_figure(canvas, look, figure, cell, height)
    if picture.offers_moves and not picture.transition:
        _draw_ladders(canvas, look, scene, height)
        if picture.selected and not scene.is_jump(picture.selected):
            _draw_push(canvas, look, scene, picture.selected, height)
    _draw_landing_keys(canvas, look, picture, height)
    lift = 0.45 * sin(pi * phases(picture)[0]) if picture.transition and before.is_jump(move) else 0
    for figure, (row, column), scale in reversed(standing):
        place = (row - lift, column)
        draw_figure(canvas, look, figure, place, height, scale=scale, strength=0.3 + 0.7 * scale)
    if not picture.transition:
        _draw_stacks(canvas, look, scene, height)
        if picture.offers_moves and picture.selected:
            _draw_drag(canvas, look, scene, picture.selected, height)
        if picture.won:
            _draw_sparks(canvas, look, scene, height)


def _landings(picture: Picture[GridScene]) -> list[tuple[int, GridMove]]:
    if not picture.offers_moves or picture.transition:
        return []
    return [(key, option) for key, option in enumerate(picture.scene.landings, 1) if option.motions]


def _draw_landing_keys(
    canvas: Canvas, look: Look, picture: Picture[GridScene], height: int
) -> None:
    goals = {cell for _, cell in picture.scene.goals}
    for key, option in _landings(picture):
        cell = option.motions[0].destination
        box = cell_box(cell, height)
        picked = option.move == picture.selected
        candidate = option.move in picture.candidates
        ink = look["chosen" if picked or candidate else "open"]
        x = box.x + height - 1
        y = box.y + (height - 1) // 2
        is_bare = cell not in goals and not is_tile(picture.scene.ground_at(*cell))
        if height == 1 and (is_bare or picked):
            sign = "?" if candidate else " "
            canvas.write(x, y, "►" if picked else sign, ink)
        if height == 1 or not is_bare:
            x = box.right - 1
            y = box.y if picture.move_marks else box.bottom - 1
        if picture.wash and height > 1:  # among the heat map's numbers, a key needs telling apart
            canvas.write(min(x - 1, box.right - 3), y, f"[{key}]", ink, bold=True)
        else:
            canvas.write(x, y, str(key), ink, bold=True)


def _draw_ladders(canvas: Canvas, look: Look, scene: GridScene, height: int) -> None:
    """On each wall that a move would climb."""
    for motion in (motion for option in scene.moves for motion in option.motions):
        if motion.is_moving and scene.is_wall(*motion.destination):
            box = cell_box(motion.destination, height)
            rung = "╟╢" if height < 3 else "╟──╢"
            if look.ascii:
                rung = "HH"
            for y in range(box.y, box.bottom):
                x = box.x + height - len(rung) // 2
                canvas.write(
                    x, y, rung, look["open"], mix(look["wall"], look.paper, 0.6), bold=True
                )


def _draw_push(canvas: Canvas, look: Look, scene: GridScene, move: str | None, height: int) -> None:
    """Show where the selected push would take each piece."""
    for option in scene.moves:
        if option.move == move and any(option.heading) and not option.is_drag:
            for motion in scene.motions(move):
                if not motion.is_moving:
                    continue
                box = cell_box(motion.destination, height)
                x = box.x + height - 1
                y = box.y + height // 2
                if not (0 <= motion.destination[0] < scene.rows):
                    y = box.bottom - 1 if option.heading[0] < 0 else box.y
                elif not (0 <= motion.destination[1] < scene.columns):
                    x = box.right - 2 if option.heading[1] < 0 else box.x
                elif height > 1 and not look.ascii:
                    draw_figure(
                        canvas, look, motion.figure, motion.destination, height, strength=0.25
                    )
                arrows = ARROWS[option.heading] * min(height, 2)
                canvas.write(x, y, arrows, look["chosen"], bold=True)


def _draw_drag(canvas: Canvas, look: Look, scene: GridScene, move: str, height: int) -> None:
    """Frame where the selected drag would end, with arrows along the way."""
    if not any(option.move == move and option.is_drag for option in scene.moves):
        return
    for motion in (motion for motion in scene.motions(move) if motion.is_moving):
        figure = motion.figure
        covered = set(figure.cells_from(motion.origin))
        for before, place in pairwise(motion.path):
            down, right = offset_between(before, place)
            arrow = ARROWS.get((down, right), "◆")
            for cell in set(figure.cells_from(place)) - covered:
                box = cell_box(cell, height)
                y = box.y + (height - 1) // 2
                canvas.write(
                    box.centre[0] - 1, y, arrow * min(height, 2), look["chosen"], bold=True
                )
                covered.add(cell)
        if height > 1:
            box = piece_box(Piece(figure, motion.destination), height)
            canvas.frame(box, HEAVY_FRAME, look["chosen"])


def _draw_stacks(canvas: Canvas, look: Look, scene: GridScene, height: int) -> None:
    """In a corner: how many alike share the cell, or what a rules file's piece is hiding."""
    stacks: dict[Cell, list[Figure]] = {}
    hides_goals = scene.find_motions or scene.find_walk or not scene.moves
    for figure, cell in (*scene.pieces, *(reversed(scene.goals) if hides_goals else ())):
        stacks.setdefault(cell, []).append(figure)
    for cell, (top, *under) in stacks.items():
        if not under or (under[0].art is Shape.PATCH and height > 1):  # a patch shows around it
            continue
        box = cell_box(cell, height)
        if under[0].art is Shape.OUTLINE:  # the plan of the goal shows it; this says "at home"
            if under[0].symbol == top.symbol and height > 1:
                tint = look[top.tint]
                mark = "*" if look.ascii else "✓"
                canvas.write(box.x + 1, box.y + (height > 2), mark, ink_on(tint), tint, bold=True)
            continue
        if top.is_labelled and not scene.find_motions:  # its label says where it stands
            continue
        if under[0] == top:
            label = f"×{len(under) + 1}"[-height:]
            ink = look["text"]
        else:
            label = look.glyph(under[0])
            ink = look[under[0].tint]
        canvas.write(box.right - len(label), box.bottom - 1, label, ink, look.paper, bold=True)


def _draw_sparks(canvas: Canvas, look: Look, scene: GridScene, height: int) -> None:
    taken = {cell for _, cell in scene.pieces}
    reached = [goal for goal in scene.goals if goal.cell in taken]
    cheered = (reached or scene.goals or scene.pieces)[:_MOST_SPARKLING]
    if height > 1:
        for _, (row, column) in cheered:
            for down, across in _SPARKS:
                x = int((column + across) * 2 * height // 1)
                y = int((row + down) * height // 1)
                if (under := canvas.at(x, y)) and under.char in " █":
                    canvas.write(x, y, "✦", look["chosen"], bold=True)
