"""How a text shows which format it is in. Each test is quick, and imports no reader."""

import re

from puzzles.readers.given import Given
from puzzles.readers.mazes import MOVING_AI, USUAL_WALLS
from puzzles.registry import find_kind, kind_names
from puzzles.scene import FLOOR, WALL
from puzzles.spec import GraphSpec, GridSpec

# `[[puzzle]]`, `format = 1` or `kind = "coins"`, even if misspelt after that
_LEVEL_FILE = (
    r"""(?m)^[^\w\n"'\[#/]*+(?:\[\[?[ \t]*+["']?puzz|["']?format["']?[^\w\n=]*+=[^\w\n"']*+\d"""
    r"""|["']?kind["']?[^\w\n=]*+=[^\w\n]*+(?:{}))"""
)
_COMMENTS = r"(?:\s*+(?:(?:[#%]|//|```).*+|/\*(?s:.*?)\*/))*+\s*+"
_DOT = r"(?i:strict\s+)?(?i:(?:di)?graph)\b\s*+(?:[\w.]++|\"[^\"]*+\")?" + _COMMENTS + r"\{"
_GML = r"(?:\w++\s++(?:\"[^\"]*+\"|[\d.]++)\s++)*+(?i:graph)\s*+\[\s*+(?:[a-zA-Z]\w*+\s|#|\])"
_XML = r"(?:<[?!](?:--(?s:.*?)--|[^>\[]*+(?:\[[^\]]*+\])?)>\s*+)*+<(?:\w++:)?"
_PAJEK = r"(?i:\*(?:network|vertices))\b"
_DIMACS = r"(?i:(?:c.*+\s++)*+p[ \t]++(?:sp|edge|col)[ \t]++\d++[ \t]++\d)"
_MERMAID = r"(?:---(?s:.*?)---\s*+)?(?:flowchart|graph)(?:[ \t]++(?:LR|RL|TD|TB|BT)\b|[ \t]*+\n)"
# `4, 1, 4, [[` or `"traps":`, which are of the judge's own call
_CALL = (
    r"""[0-9][\s,|]++[0-9]++[\s,|]++(?:new [\w\[\]]+\s*)?(?:[\[{]\s*[\[{\]]|\{\s*\}\s*,)"""
    r"""|\btraps["']?\s*[:=]"""
)
_PLAIN_MAZE = (
    rf"\s*+(?:```\w*+\s*+)?(?:\d++\s*+[x×,]?\s*+\d++)?([{USUAL_WALLS}.\sa-zA-Z]++)(?:```\s*+)?"
)
_XSB_ROW = r"(?m)^(?=[^$\n]*+\$)(?=[^\n]*[#@+.])[ \t#@$.*+_-]++(?:;.*)?$"  # with a box on it
_COUNTED_XSB_ROW = r"(?m)^(?=[^$\n]*+\$)(?=[^#\n]*+#)[ #@$.*+_|\d-]++$"
JAM_LINE = (
    r"(?m)^[ \t\"]*+(?:\d++[ \t,;:.)\"]*+)?(?P<board>(?=[B-Zox.]*+A)[A-Zox.]{36})"
    r"[ \t,;\"]*+(?:\d++[ \t,;\"]*+)?$"
)


def may_be_graph(given: Given) -> bool:
    """Whether the kind that was asked for, if any, is played on a graph."""
    kind = given.flags.wanted_kind
    return not given.flags.asks_for_maze and (not kind or isinstance(kind.spec, GraphSpec))


def may_be_maze(given: Given) -> bool:
    """Whether the flags leave it open that the text is the picture of a maze."""
    flags = given.flags
    is_allowed = not flags.wanted_kind or flags.wants("escape")
    return is_allowed and not flags.judge and not flags.asks_for_graph


def _starts_with(pattern: str, given: Given) -> bool:
    """After any comments. A judge's input starts with a digit, and is spared the patterns."""
    if given.typed[0].isdigit() or not may_be_graph(given):
        return False
    preamble = re.match(_COMMENTS, given.typed)
    return bool(re.compile(pattern).match(given.typed, preamble.end() if preamble else 0))


def is_dot(given: Given) -> bool:
    return "{" in given.typed and _starts_with(_DOT, given)


def is_gml(given: Given) -> bool:
    return "graph" in given.typed and _starts_with(_GML, given)


def is_graphml(given: Given) -> bool:
    return "graphml" in given.typed and _starts_with(_XML + "graphml", given)


def is_gexf(given: Given) -> bool:
    return "gexf" in given.typed and _starts_with(_XML + "gexf", given)


def is_pajek(given: Given) -> bool:
    return "*" in given.typed and _starts_with(_PAJEK, given)


def is_dimacs(given: Given) -> bool:
    return given.typed.lstrip()[0] in "cpCP#%`" and _starts_with(_DIMACS, given)


def is_mermaid(given: Given) -> bool:
    has_its_words = "flowchart" in given.typed or "graph" in given.typed
    return has_its_words and "--" in given.typed and _starts_with(_MERMAID, given)


def is_node_link(given: Given) -> bool:
    text = given.typed
    has_keys = "nodes" in text and re.search(r"""["'](?:links|edges)["']\s*+:\s*+\[""", text)
    return bool(has_keys) and _starts_with(r"\{", given)


def is_moving_ai(given: Given) -> bool:
    return "map" in given.plain and may_be_maze(given) and bool(re.match(MOVING_AI, given.plain))


def is_level_file(given: Given) -> bool:
    names = "|".join(kind_names())
    return "=" in given.plain and bool(re.search(_LEVEL_FILE.format(names), given.plain))


def has_share_codes(given: Given) -> bool:
    return "fewest:" in given.plain and bool(re.search("fewest:(?! )", given.plain))


def is_bare_board(given: Given) -> bool:
    """Any text, for a rules file's kind; and for `escape`, only rows of its own symbols."""
    flags = given.flags
    kind = flags.wanted_kind
    if kind and flags.wants("escape") and not flags.judge and not flags.asks_for_maze:
        assert isinstance(kind.spec, GridSpec)
        pieces = "".join(piece.figure.symbol for piece in kind.spec.pieces)
        symbols = set("".join(line.strip() for line in given.plain.split("\n")))
        return {"S", "X"} <= symbols <= set(FLOOR + WALL + pieces + kind.spec.tiles)
    return bool(kind and kind.rules_file)


def _may_be(name: str, given: Given) -> bool:
    """Whether the flags leave the kind open, and no rules file has taken this name."""
    is_open = given.flags.kind is None and not given.flags.describes_the_text
    return is_open and not find_kind(name).rules_file


def is_boxes_board(given: Given) -> bool:
    """Only rows of our own symbols, with our `o` for a goal."""
    text = given.plain
    is_wanted = given.flags.wants("boxes") or ("$" in text and _may_be("boxes", given))
    return is_wanted and "o" in text and not text.strip(" \t\n.#@$o*+")


def is_xsb(given: Given) -> bool:
    if given.flags.wants("boxes"):
        return True
    has_a_porter = "@" in given.plain or "+" in given.plain
    is_likely = "$" in given.plain and has_a_porter and _may_be("boxes", given)
    return is_likely and any(re.search(row, given.plain) for row in (_XSB_ROW, _COUNTED_XSB_ROW))


def is_jam(given: Given) -> bool:
    if given.flags.wants("blocks"):
        return True
    # The rows of a wide maze with a door A may look the same, but those have a start S.
    found = "AA" in given.plain and _may_be("blocks", given) and re.search(JAM_LINE, given.plain)
    return bool(found and "AA" in found["board"] and "S" not in found["board"])


def is_asked_for_maze(given: Given) -> bool:
    """The start and the end alone may be a graph's, so then the text decides."""
    flags = given.flags
    if flags.asks_for_maze:
        return True
    if not flags.names_an_end or not may_be_maze(given):
        return False
    from puzzles.readers.mazes.reader import picture_like  # most runs have no such flags

    picture = picture_like(given.plain)
    if not picture:
        return False
    is_a_cell = any(re.search(r"\d\s*,\s*\d", place or "") for place in (flags.start, flags.end))
    may_be_a_matrix = any(symbol in "01" for symbol in picture.fabric)
    return is_a_cell or not may_be_a_matrix


def is_asked_for_graph(given: Given) -> bool:
    if not (given.flags.asks_for_graph or given.flags.names_an_end):
        return False
    text = given.plain
    return not (("[" in text or "{" in text) and re.search(_CALL, text))


def is_plain_maze(given: Given) -> bool:
    """Only the usual walls and floor, and a pair of letters that no judge's board has."""
    has_a_start = any(letter in given.plain for letter in "SAsa")
    found = has_a_start and may_be_maze(given) and re.fullmatch(_PLAIN_MAZE, given.plain)
    if not found:
        return False
    symbols = set(found[1]) - set(". \t\n")
    letters = "".join(sorted(symbols - set(USUAL_WALLS)))
    has_a_wall = len(letters) < len(symbols)
    pairs = ("ES", "GS", "FS", "ST", "AB", "SX") if has_a_wall else ("ES", "GS", "FS", "ST")
    is_drawn = has_a_wall or "." in found[1]
    return is_drawn and letters.upper() in pairs and (letters.isupper() or letters.islower())
