"""A solution as it is kept on its author's machine: with a local file for input, and neighbours.

It runs as a copy in our own folder. There, each data file that it names leads to a standard stream.
"""

import json
import os
import re
from pathlib import Path

# Each name in our folder, with what it leads to.
_INPUT = "input.txt"
_OUTPUT = "output.txt"
_SCRATCH = "scratch.txt"
_LINKS = {
    _INPUT: "/dev/stdin",
    "dev/stdin": "/dev/stdin",
    _OUTPUT: "/dev/stdout",
    _SCRATCH: "/dev/null",
}
_DATA_FILE = re.compile(  # "input.txt", '../data/2178.in', "./dev/stdin", or `${folder}/a.txt`
    r"""(?P<joined>\+\s*)?(?P<quote>["'`])(?P<folder>[^"'`\n]*\})?"""
    r"""(?P<path>[^"'`\n{}]*(?:\.(?:txt|in|inp|out|dat)|dev/stdin))(?P=quote)""",
    re.IGNORECASE,
)
_WRITES = re.compile(  # open("log.txt", "w"), or new FileWriter("log.txt")
    r"""["'][wa][bt+]*["']|ofstream|FileOutputStream|PrintStream|Writer\(|[wW]rite\w*\(|::create"""
)
_ANSWERS = re.compile(r"stdout|cout|setOut|output", re.IGNORECASE)
_NEIGHBOUR = re.compile(  # require("./queue"), or import … from "../heap.js"
    r"""(\brequire\s*\(\s*|\bfrom\s+|\bimport\s*\(?\s*)(["'])(\.\.?/[^"'\n]*)\2"""
)


def with_our_files(text: str) -> str:
    """The source, line for line, naming our files in place of its author's."""

    def line_with_ours(line: str) -> str:
        def ours(found: re.Match[str]) -> str:
            if found["path"] == "/dev/stdin":
                return found[0]
            name = _INPUT
            if _WRITES.search(line) and not re.search(r"\bin|input|stdin", found["path"].lower()):
                name = _OUTPUT if _ANSWERS.search(line) else _SCRATCH
            follows_a_folder = (found["joined"] or found["folder"]) and found["path"][0] in "/\\"
            path = (found["folder"] or "") + ("/" if follows_a_folder else "") + name
            return f"{found['joined'] or ''}{found['quote']}{path}{found['quote']}"

        return _DATA_FILE.sub(ours, line)

    return "\n".join(map(line_with_ours, text.split("\n")))


def link_our_files(folder: Path) -> None:
    """Whatever was there by those names was written by the solution, in our own folder."""
    for name, stream in _LINKS.items():
        (link := folder / name).parent.mkdir(exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(stream)


def with_neighbours_found(script: str, home: Path) -> str:
    """JavaScript whose relative imports still lead to the files beside the original."""
    return _NEIGHBOUR.sub(lambda found: found[1] + json.dumps(str(home / found[3])), script)


def neighbours(text: str, home: Path) -> list[str]:
    """The author's other files that it brings in."""
    scripts = [found[3] for found in _NEIGHBOUR.finditer(text)]
    headers = re.findall(r'^\s*#\s*include\s*"([^"\n]+)"', text, re.MULTILINE)
    modules = re.findall(r"^\s*(?:from|import)\s+(\w+)", text, re.MULTILINE)
    files = (*headers, *(f"{module}.py" for module in modules))
    return [*scripts, *(name for name in files if os.path.isfile(home / name))]
