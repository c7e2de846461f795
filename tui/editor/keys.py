"""The editor's keys, and the buttons that stand in for them.

A brush's symbol comes before a command's letter, so those commands have a second key.
"""

from itertools import groupby
from typing import Any

from textual.content import Content

from puzzles.grids.notation import DIRECTION_NAMES, HEADINGS
from tui.control.notice import Offer
from tui.drawing.picture import ARROWS
from tui.editor.graph_tool import GraphTool
from tui.editor.tool import Tool
from tui.widgets import keys
from tui.widgets.keys import Key, arrow_keys
from tui.widgets.text import BUTTON_STYLE, KEY_STYLE, MUTED, clickable, offers_text

_SIDES = {"up": "top", "down": "bottom", "left": "left", "right": "right"}
_ARROWS = [(DIRECTION_NAMES[letter], heading) for letter, heading in HEADINGS.items()]

KEYS = (
    *arrow_keys("step"),
    Key("space", "use", help="Use the brush"),
    Key("left_square_bracket", "turn_brush(-1)", help="Previous brush"),
    Key("right_square_bracket", "turn_brush(1)", help="Next brush"),
    Key("enter", "grab", help="Pick up or put down a piece or room"),
    Key("delete", "erase", help="Erase; so does a right click"),
    Key("backspace", "backspace"),
    Key("comma", "cycle_road(-1)", help="Choose the previous road of this room", written=","),
    Key("full_stop", "cycle_road(1)", help="Choose the next road of this room", written="."),
    Key("", "reverse", help="Reverse the chosen road", written="r"),
    Key("slash", "search", help="Search the rooms and roads"),
    Key("m", "switch_view", "Table", 1, "Switch between the map and the table"),
    Key("ctrl+z", "undo", "Undo", 3, "Undo"),
    Key("ctrl+y", "redo", "Redo", 4, "Redo"),
    Key("ctrl+s", "save", "Save", 0, "Save"),
    Key("tab", "app.focus_next", help="Go to the fields and the list of roads"),
    Key("shift+tab", "app.focus_previous"),
    Key("s,f2", "overlay('route')", "Route", 2, "Show or hide the optimal route"),
    Key("right_parenthesis", "walk(1)", help="Step along the route", written=")"),
    Key("left_parenthesis", "walk(-1)", help="Step back along the route", written="("),
    Key("right_curly_bracket", "turn_route(1)", help="Next optimal route", written="}"),
    Key("left_curly_bracket", "turn_route(-1)", help="Previous optimal route", written="{"),
    Key("a,f3", "overlay('impact')", "Impact", 2, "Show or hide how each change would move par"),
    Key(
        "i,f5",
        "overlay('findings')",
        "Analyse",
        1,
        "Show or hide positions, needs and what is idle",
    ),
    Key("ctrl+r", "prune", help="Remove what is idle"),
    Key("ctrl+t", "hardest", "Hardest", 4, "Move the pieces to the hardest start"),
    Key("ctrl+u", "harder", "Harder", 5, "Make it harder"),
    Key("ctrl+d", "simpler", "Simpler", 5, "Make it simpler"),
    Key("e,f4", "playtest", "Play", 0, "Playtest"),
    Key("c,f6", "share", "Code", 5, "Copy the share code"),
    *(
        key
        for name, heading in _ARROWS
        for key in (
            Key(f"shift+{name}", f"resize({heading}, 1)", help=f"Grow at the {_SIDES[name]}"),
            Key(
                f"ctrl+{name},alt+{name}",
                f"resize({heading}, -1)",
                help=f"Trim at the {_SIDES[name]}",
            ),
            Key(f"shift+{name}", f"shift({heading})", help=f"Shift every room {name}"),
        )
    ),
    keys.ZOOM[0]._replace(keys="plus,equals_sign,f8"),
    keys.ZOOM[1]._replace(keys="minus,f7"),
    Key("ctrl+l", "show_pack", "Pack", 5, "Show or hide the pack's levels, title and author"),
    Key("ctrl+n", "name_room", help="Name the room at the cursor"),
    Key("pagedown", "turn(1)", help="Next puzzle of the pack"),
    Key("pageup", "turn(-1)", help="Previous puzzle of the pack"),
    Key("", "rotate", help="Rotate a quarter turn"),
    Key("", "mirror", help="Mirror left to right"),
    Key("", "save(True)", help="Save as, or add to another pack"),
    Key("", "add", help="Add a new {} puzzle to the pack"),  # one for each kind
    Key("", "duplicate", help="Duplicate this puzzle"),
    Key("", "reorder(-1)", help="Move this puzzle earlier in the pack"),
    Key("", "reorder(1)", help="Move this puzzle later in the pack"),
    Key("", "remove", help="Remove this puzzle from the pack"),
    Key("", "discard", help="Discard the unsaved changes and leave"),
    Key("escape", "back", "Back", 1, "Back; an unsaved draft stays under Mine"),
    keys.THEME._replace(keys=""),
    keys.HELP,
    keys.MENU._replace(rank=1),
    keys.QUIT._replace(keys="q,ctrl+q", rank=3),
)


def brush_bar(tool: Tool[Any], width: int) -> Content:
    """On as many lines as it needs. Brushes that follow each other with one name share it."""
    lines = [clickable(Content.assemble(("[ ]", KEY_STYLE), (" Brush", MUTED)), "turn_brush(1)")]
    groups = groupby(enumerate(tool.brushes), lambda each: each[1].name)
    labels = [_brush_label(tool, name, [at for at, _ in group]) for name, group in groups]
    is_roomy = Content(" ").join([*lines, *labels]).cell_length <= width
    for label in labels:
        longer = Content(" " if is_roomy or label is labels[0] else "").join([lines[-1], label])
        lines[-1:] = [longer] if longer.cell_length <= width + 1 else [lines[-1], label]
    return Content("\n").join(lines)


def _brush_label(tool: Tool[Any], name: str, indexes: list[int]) -> Content:
    faces = []
    for index in indexes:
        brush = tool.brushes[index]
        is_picked = brush == tool.brush
        ending = f" {name} " if index == indexes[-1] else ""
        face = Content.assemble("►" if is_picked else " ", (brush.key, KEY_STYLE), ending)
        style = "bold on $accent 30%" if is_picked else "on $surface"
        faces.append(clickable(face.stylize_before(style), f"pick({index})"))
    return Content("").join(faces)


def _buttons(label: str, *buttons: tuple[str, str]) -> Content:
    faces = [clickable(Content.styled(f" {face} ", BUTTON_STYLE), to) for face, to in buttons]
    return Content(" ").join([Content.styled(f"{label:<5}", MUTED), *faces])


def shaping_buttons(tool: Tool[Any], is_cramped: bool) -> Content:
    if not isinstance(tool, GraphTool):
        sides = ((0, -1), (-1, 0), (1, 0), (0, 1))
        return Content("\n" if is_cramped else "\n\n").join(
            [
                _buttons("Grow", *((ARROWS[side], f"resize({side}, 1)") for side in sides)),
                _buttons("Trim", *((ARROWS[side], f"resize({side}, -1)") for side in sides)),
                _buttons("Turn", ("rotate", "rotate"), ("mirror", "mirror")),
            ]
        )
    if tool.road is None:
        return Content("\n")
    costs = [(f"{by:+}", f"nudge_cost({by})") for by in (-1, 1, 10)]
    offers = Offer("r", "Reverse", "reverse"), Offer("x", "Delete", "erase")
    return Content("\n").join([_buttons("Cost", *costs), offers_text(offers, 99)])
