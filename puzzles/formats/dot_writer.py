"""Writes a maze in Graphviz's DOT. What it has besides its roads goes in attributes of our own."""

from collections.abc import Mapping

from puzzles.costs import Cost
from puzzles.errors import InputError
from puzzles.kinds.traps.rules import Traps
from puzzles.level import Level
from puzzles.scene import cell_text
from puzzles.text import printable

TEXTS = {"label": "title", "note": "note", "chapter": "chapter"}
NUMBERS = ("limit", "par")


def write_dot(level: Level) -> str:
    """Raises `InputError` for a puzzle that is not a maze."""
    if not isinstance(maze := level.puzzle, Traps):
        raise InputError(f"DOT holds only mazes, and this is {maze.kind}")
    about = {key: getattr(level, name) for key, name in TEXTS.items()}
    about |= {key: getattr(level, key) for key in NUMBERS}
    about |= {"rankdir": "LR", "entrance": maze.origin, "exit": maze.end}
    lines = [f"graph {_written(about)}", f"node {_written({'shape': 'circle'})}"]
    turns = {room: at for at, room in enumerate(maze.traps, 1)}
    for room in range(1, maze.rooms + 1):
        own: dict[str, object] = {"label": maze.names[room - 1]} if maze.names else {}
        own |= {"place": cell_text(maze.places[room - 1])} if maze.places else {}
        own |= {"trap": turns[room], "shape": "diamond", "color": "red"} if room in turns else {}
        own |= {"style": "filled", "fillcolor": "lightblue"} if room == maze.origin else {}
        own |= {"peripheries": 2} if room == maze.end else {}
        lines.append(f"{room} {_written(own)}" if own else str(room))
    lines += [f"{tail} -> {head} [label={cost}]" for tail, head, cost in maze.roads]
    return "\n".join(["digraph {", *(f"  {line};" for line in lines), "}\n"])


def _written(attributes: Mapping[str, object]) -> str:
    def value(given: object) -> str:
        text = str(given).replace("&", "&amp;").replace("\\", "\\\\").replace('"', '\\"')
        text = "&#10;".join(map(printable, text.split("\n")))
        return text if isinstance(given, Cost) else f'"{text}"'

    return f"[{', '.join(f'{k}={value(v)}' for k, v in attributes.items() if v is not None)}]"
