"""How a text shows which format it is in. Each test is quick, and imports no reader."""

import re

from puzzles.readers.given import Given
from puzzles.registry import all_kinds
from puzzles.spec import GraphSpec

# `[[puzzle]]`, `format = 1` or `kind = "coins"`, even if misspelt after that
_LEVEL_FILE = (
    r"""(?m)^[^\w\n"'\[#/]*+(?:\[\[?[ \t]*+["']?puzz|["']?format["']?[^\w\n=]*+=[^\w\n"']*+\d"""
    r"""|["']?kind["']?[^\w\n=]*+=[^\w\n]*+(?:{}))"""
)
# `digraph G {`, after any comments
DOT = (
    r"(?:\s*+(?:(?:#|//|```).*+|/\*(?s:.*?)\*/))*+\s*+"
    r"(?=(?i:strict\s+)?(?i:(?:di)?graph)\b\s*+(?:\w++|\"[^\"]*+\")?\s*+\{)"
)
# `4, 1, 4, [[` or `"roads":`, which are of the judge's own call
_CALL = r"""[0-9][\s,|]+(?:new [\w\[\]]+\s*)?[\[{]\s*[\[{\]}]|\btraps["']?\s*[:=]"""


def may_be_graph(given: Given) -> bool:
    """Whether the kind that was asked for, if any, is played on a graph."""
    kind = given.flags.wanted_kind
    return not kind or isinstance(kind.spec, GraphSpec)


def is_dot(given: Given) -> bool:
    return may_be_graph(given) and "{" in given.plain and bool(re.match(DOT, given.typed))


def is_level_file(given: Given) -> bool:
    names = "|".join(kind.name for kind in all_kinds())
    return "=" in given.plain and bool(re.search(_LEVEL_FILE.format(names), given.plain))


def has_share_codes(given: Given) -> bool:
    return "fewest:" in given.plain and bool(re.search("fewest:(?! )", given.plain))


def is_for_a_rules_file(given: Given) -> bool:
    kind = given.flags.wanted_kind
    return bool(kind and kind.rules_file)


def is_asked_for_graph(given: Given) -> bool:
    return given.flags.asks_for_graph and not re.search(_CALL, given.plain)
