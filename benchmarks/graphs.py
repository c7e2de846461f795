"""How the time to read a graph grows with its size."""

import json
from collections.abc import Callable, Iterator
from random import Random
from statistics import median
from time import perf_counter

from puzzles import loads

Roads = list[tuple[int, int, int]]
_GRAPHML_EDGE = '<edge source="{}" target="{}"><data key="weight">{}</data></edge>'


def _lines(pattern: str, head: str = "") -> Callable[[Roads], str]:
    return lambda roads: head + "".join(f"{pattern.format(*road)}\n" for road in roads)


def _dictionary(roads: Roads) -> str:
    graph: dict[str, dict[str, int]] = {}
    for tail, head, cost in roads:
        graph.setdefault(f"r{tail}", {})[f"r{head}"] = cost
    return json.dumps(graph)


FORMS: dict[str, Callable[[Roads], str]] = {
    "A list of roads": _lines("{} {} {}"),
    "Arrows, without costs": _lines("{} -> {}"),
    "CSV with names": _lines("방{},방{},{}", "from,to,cost\n"),
    "TSV": _lines("{}\t{}\t{}"),
    "Triples": json.dumps,
    "A dictionary": _dictionary,
    "DOT": lambda roads: _lines("{} -> {} [label={}];", "digraph {\n")(roads) + "}",
    "GML": lambda roads: (
        _lines("edge [source {} target {} value {}]", "graph [directed 1\n")(roads) + "]"
    ),
    "GraphML": lambda roads: (
        _lines(_GRAPHML_EDGE, "<graphml><graph>")(roads) + "</graph></graphml>"
    ),
}


def _seconds(form: Callable[[Roads], str], rooms: int) -> float:
    random = Random(rooms)
    pairs = ((tail, (tail + gap) % rooms + 1) for tail in range(1, rooms + 1) for gap in (0, 6, 70))
    text = form([(tail, head, random.randint(1, 99)) for tail, head in pairs])
    began = perf_counter()
    loads(text, kind="graph")
    return perf_counter() - began


def table(rounds: int) -> Iterator[str]:
    yield "| Form | 10,000 rooms and 30,000 roads | Against a list | Against a tenth of the size |"
    yield "|---|---|---|---|"
    plain = FORMS["A list of roads"]
    for name, form in FORMS.items():
        _seconds(form, 100)  # for the imports
        runs = []
        for _ in range(rounds):
            big = _seconds(form, 10_000)
            runs.append((big, big / _seconds(plain, 10_000), big / _seconds(form, 1_000)))
        seconds, ratio, growth = map(median, zip(*runs, strict=True))
        yield f"| {name} | {seconds * 1000:,.0f} ms | {ratio:.1f}× | {growth:.1f}× |"
