"""NetworkX's edge lists, in which each road has a dictionary of attributes."""

import re
from collections.abc import Sequence

from puzzles.errors import InputError
from puzzles.readers.code.brackets import parse
from puzzles.readers.code.values import Computed, Pairs, expression
from puzzles.readers.graphs.listing import Listing
from puzzles.readers.graphs.literals import attributes_of
from puzzles.readers.graphs.rows import NETWORKX_LINE, words_of
from puzzles.readers.lines import Line
from puzzles.text import quote


def read_networkx(lines: Sequence[Line]) -> Listing:
    """Its lines are such as `A B {'weight': 5}`."""
    listing = Listing("a NetworkX list")
    for number, text in lines:
        found = re.fullmatch(NETWORKX_LINE, text)
        ends = re.split("[,;\t]", found[1]) if found else []
        ends = ends if len(ends) != 1 else words_of(ends[0])
        if not found or len(ends) != 2:
            cause = "is not two rooms and their attributes, as in A B {'weight': 5}"
            raise InputError(f"{quote(text.strip())} {cause}", number)
        value = expression(parse(found[2], number).parts, number)
        if isinstance(value, Computed):
            raise InputError(f"{quote(found[2])} is not a dictionary", number)
        attributes = attributes_of(value) if isinstance(value, Pairs) else {}
        listing.add_road(ends[0], ends[1], number, attributes)
    return listing
