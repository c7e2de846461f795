"""Chooses the column or attribute that holds the costs, by one rule for every form."""

from puzzles.costs import PLACES, Cost
from puzzles.errors import InputError, UnsettledError
from puzzles.readers.flags import NO_COST
from puzzles.readers.given import Given
from puzzles.readers.graphs import headers
from puzzles.readers.graphs.listing import COST, Edge, Listing
from puzzles.readers.graphs.numbers import CostReader, is_numeric, may_be_a_cost
from puzzles.text import listed, plural, quote

_ADVICE = f"name another with --cost, or make every road cost 1 with --cost {NO_COST}"


def costs_of(listing: Listing, given: Given) -> tuple[list[Cost], list[str]]:
    """The cost of each edge, and remarks on where they came from and what was left out."""
    values = _values_by_name(listing)
    numeric = [name for name, words in values.items() if _may_be_costs(name, words)]
    given.choices.costs = () if listing.cost_place else tuple(numeric)
    if given.flags.cost is None:
        chosen = _usual_names(listing, list(values), numeric)
    else:
        chosen = _asked_names(listing, list(values), given.flags.cost)
    given.choices.cost = chosen[0] if chosen else NO_COST
    unused = [name for name in values if name not in chosen and name != COST]
    left_out = [f"left out: {listed(unused)}"] if unused else []
    if not chosen:
        return [1] * len(listing.edges), ["every road costs 1", *left_out]
    words = [_word_of(edge, chosen, numeric, listing) for edge in listing.edges]
    reader = CostReader([word for word in words if word], listing.separator)
    advice = "" if listing.cost_place else f"; {_ADVICE}"
    costs = [
        reader.read(word, edge.line, advice) if word else 1
        for word, edge in zip(words, listing.edges, strict=True)
    ]
    source = listing.cost_place if listing.cost_place and chosen == [COST] else listed(chosen)
    remark = f"costs from {source}"
    if missing := words.count(""):
        remark += f", and 1 for {plural(missing, 'road')} without"
    if reader.has_rounded:
        remark += f", rounded to {PLACES} places"
    return costs, [remark, *left_out]


def _values_by_name(listing: Listing) -> dict[str, list[str]]:
    values: dict[str, list[str]] = {}
    for edge in listing.edges:
        for name, word in edge.attributes.items():
            if word:
                values.setdefault(name, []).append(word)
    return values


def _may_be_costs(name: str, words: list[str]) -> bool:
    """One "5th Avenue" among the names of streets does not make them costs."""
    if headers.is_serial(name):
        return False
    return any(map(is_numeric, words)) or 2 * sum(map(may_be_a_cost, words)) > len(words)


def _asked_names(listing: Listing, names: list[str], word: str) -> list[str]:
    at = headers.find_name(word, names)
    if at is not None:
        return [names[at]]
    if word.strip().casefold() == NO_COST:
        return []
    column = headers.find_column(word, listing.columns)
    if column is not None and listing.columns[column] in names:
        return [listing.columns[column]]
    known = f"they have {listed(names)}" if names and not listing.cost_place else "leave it out"
    raise UnsettledError(f"the roads have no {quote(word)} for --cost; {known}")


def _usual_names(listing: Listing, names: list[str], numeric: list[str]) -> list[str]:
    if usual := [name for name in listing.usual_costs if name in names]:
        return usual
    for word in ("cost", "weight"):
        if called := [name for name in names if headers.bare(name) == word]:
            return called[:1]
    if listing.columns and (called := headers.cost_names(names)):
        return called[:1]
    if len(numeric) > 1:
        cause = (
            f"the cost may be {listed(numeric, 'or')}; say which with --cost, or --cost {NO_COST}"
        )
        raise UnsettledError(cause)
    return numeric or headers.cost_names(names)[:1]


def _word_of(edge: Edge, chosen: list[str], numeric: list[str], listing: Listing) -> str:
    """An empty one stands for a cost of 1, where the form lets a road go without."""
    for name in chosen:
        if word := edge.attributes.get(name):
            return word
    road = f"the road from {quote(edge.tail)} to {quote(edge.head)}"
    if listing.columns:
        raise InputError(f"the cost of {road} is missing", edge.line)
    for other in numeric:
        if edge.attributes.get(other):
            cause = f"{road} has no {listed(chosen, 'or')}, but its {quote(other)} may be a cost"
            raise InputError(f"{cause}; give every cost the same name", edge.line)
    return ""
