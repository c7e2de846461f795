"""A map as lines to print."""

from puzzles.scene import GraphScene
from tui.drawing.canvas import Canvas
from tui.drawing.look import TO_ASCII, Look
from tui.drawing.map.art import draw_map
from tui.drawing.map.plan import tightest_plan
from tui.drawing.picture import Picture


def map_lines(scene: GraphScene, width: int, ascii_only: bool) -> list[str]:
    """There are none if no map of this width can show it."""
    plan = tightest_plan(scene.graph)
    if plan is None or plan.bounds.width > width:
        return []
    look = Look(ascii=ascii_only)
    canvas = Canvas(plan.bounds.width, plan.bounds.height, look.paper)
    window = canvas.window(canvas.visible, (plan.bounds.x, plan.bounds.y))
    draw_map(window, look, Picture(scene), plan)
    return [line.translate(TO_ASCII) if ascii_only else line for line in canvas.text()]
