"""Random graphs as NetworkX and Graphviz write and read them, against a naive search."""

import json
from decimal import Decimal
from itertools import product
from random import Random

import networkx as nx
import pygraphviz
import pytest

from puzzles.readers.flags import Flags
from puzzles.readers.table import read_levels
from solvers import Solver

NAMES = {
    "from 0": list(range(8)),
    "from 1": list(range(1, 9)),
    "words": ["Ayr", "Ely", "Rye", "대구", "Köln", "Saint-Lô", "O'Hare", "x_1"],
}


def random_graph(random, names):
    graph = nx.DiGraph() if random.random() < 0.5 else nx.Graph()
    graph.add_nodes_from(names)
    scale = random.choice([1, 1, 10, 100])
    order = random.sample(names, len(names))
    pairs = [*nx.utils.pairwise(order), *(random.sample(names, 2) for _ in range(8))]
    for tail, head in pairs:
        cost = random.randint(1, 99)
        graph.add_edge(tail, head, weight=cost if scale == 1 else cost / scale)
    return graph


def naive_par(graph, start, end):
    best = {start: Decimal(0)}
    roads = list(graph.to_directed().edges(data="weight"))
    for _, (tail, head, cost) in product(graph, roads):
        if tail in best:
            through = best[tail] + Decimal(str(cost))
            best[head] = min(best.get(head, through), through)
    return best.get(end)


def joined(generate):
    return lambda graph: "\n".join(generate(graph))


def roads(graph):
    return list(graph.to_directed().edges(data="weight"))


def lines(pattern, head=""):
    return lambda graph: head + "\n".join(pattern.format(*road) for road in roads(graph))


def named_matrix(graph):
    rows = [[a, *(graph[a][b]["weight"] if b in graph[a] else -1 for b in graph)] for a in graph]
    return "\n".join(",".join(map(str, row)) for row in [["", *graph], *rows])


def gephi(graph):
    sort = "Directed" if graph.is_directed() else "Undirected"
    rows = [f"{a},{b},{sort},{n},,{w}" for n, (a, b, w) in enumerate(graph.edges(data="weight"))]
    return "\n".join(["Source,Target,Type,Id,Label,Weight", *rows])


def calls(graph):
    lines = [f"g.add_edge({a!r}, {b!r}, weight={w})" for a, b, w in graph.edges(data="weight")]
    return "\n".join(["import networkx as nx", f"g = nx.{type(graph).__name__}()", *lines])


def as_distance(write):
    def renamed(graph):
        other = type(graph)()
        other.add_nodes_from(graph)
        other.add_weighted_edges_from(graph.edges(data="weight"), weight="distance")
        return write(other)

    return renamed


SAY_WHAT_THEY_ARE = {
    "GraphML": joined(nx.generate_graphml),
    "GML": joined(nx.generate_gml),
    "GEXF": joined(nx.generate_gexf),
    "node-link": lambda graph: json.dumps(nx.node_link_data(graph, edges="links")),
    "node-link with edges": lambda graph: json.dumps(nx.node_link_data(graph, edges="edges")),
    "DOT": lambda graph: nx.nx_agraph.to_agraph(graph).string(),
}
WRITERS = {
    **SAY_WHAT_THEY_ARE,
    **{f"{name} with distances": as_distance(write) for name, write in SAY_WHAT_THEY_ARE.items()},
    "Pajek": joined(nx.generate_pajek),
}
NEED_A_FLAG = {
    "edge list": lambda graph: "\n".join(nx.generate_edgelist(graph.to_directed())),
    "weighted list": lambda graph: "\n".join(
        nx.generate_edgelist(graph.to_directed(), data=["weight"])
    ),
    "dict of dicts": lambda graph: repr(nx.to_dict_of_dicts(graph)),
    "edges with data": lambda graph: repr(list(graph.to_directed().edges(data=True))),
    "records": lambda graph: json.dumps(
        [{"from": a, "to": b, "km": w} for a, b, w in roads(graph)]
    ),
    "program": lambda graph: f"import heapq\nroads = {roads(graph)}\nprint(search(roads))",
    "arrows": lines("{} -> {} ({})"),
    "columns": lines("{2}\t9\t{1}\t{0}", "Cost\tLine\tTo\tFrom\n"),
    "matrix": named_matrix,
    "Gephi": gephi,
    "calls": calls,
}


@pytest.mark.parametrize("names", NAMES)
@pytest.mark.parametrize("form", [*WRITERS, *NEED_A_FLAG])
def test_every_form_reads_back_to_the_naive_par(form, names):
    random = Random(form + names)
    for _ in range(6):
        graph = random_graph(random, NAMES[names])
        start, end = random.sample(NAMES[names], 2)
        text = (WRITERS | NEED_A_FLAG)[form](graph)
        [level] = read_levels(text, Flags(start=str(start), end=str(end)))
        assert Solver(level.puzzle).solve().cost == naive_par(graph, start, end), text


@pytest.mark.parametrize("form", WRITERS)
def test_a_form_that_says_what_it_is_needs_no_flag(form):
    graph = random_graph(Random(form), NAMES["from 1"])
    [level] = read_levels(WRITERS[form](graph), Flags())
    assert Solver(level.puzzle).solve().cost == naive_par(graph, 1, 8)


@pytest.mark.parametrize("seed", range(6))
def test_the_numbered_forms_read_back_to_the_naive_par(seed):
    graph = random_graph(Random(seed), NAMES["from 1"])
    count = len(roads(graph))
    cells = nx.to_numpy_array(graph).tolist()
    for text in (
        lines("a {} {} {}", f"p sp 8 {count}\n")(graph),
        lines("{} {} {}", f"8 {count}\n1\n")(graph),
        lines("{} {} {}", f"8\n{count}\n")(graph) + "\n1 8",
        f"w = {cells}",
        "[" + "; ".join(" ".join(map(str, row)) for row in cells) + "]",
    ):
        [level] = read_levels(text, Flags("graph"))
        assert Solver(level.puzzle).solve().cost == naive_par(graph, 1, 8), text


def random_statements(random, arrow, depth=0):
    def attributes():
        choices = [f"weight={random.randint(1, 9)}", 'weight=""', f'label="{random.randint(1, 9)}"']
        chosen = random.sample(
            [*choices, "style=invis", "style=bold", "color=red"], random.randint(0, 2)
        )
        return f"[{random.choice(',; ').join(chosen)}]"

    def end():
        if depth < 2 and random.random() < 0.2:
            head = random.choice(["", "subgraph ", "subgraph s ", "subgraph t "])
            return f"{head}{{ {random_statements(random, arrow, depth + 1)} }}"
        return random.choice([*"abcdef", '"a"', "b:n", "c, d", '"e" + ""'])

    makers = [
        lambda: f"edge {attributes()}",
        lambda: end(),
        *[lambda: f" {arrow} ".join(end() for _ in range(random.randint(2, 3))) + attributes()] * 3,
    ]
    statements = [random.choice(makers)() for _ in range(random.randint(1, 3 if depth else 8))]
    return "".join(each + random.choice([";", ";\n", "; /* -> */ "]) for each in statements)


@pytest.mark.parametrize("seed", range(150))
def test_dot_means_what_it_means_to_graphviz(seed):
    random = Random(seed)
    sort, arrow = random.choice([("digraph", "->"), ("graph", "--")])
    text = f"{random.choice(['', 'strict '])}{sort} {{ a; f; {random_statements(random, arrow)} }}"
    theirs = pygraphviz.AGraph(string=text)
    meant = set()
    for edge in theirs.edges_iter():
        cost = int(edge.attr.get("weight") or edge.attr.get("label") or 1)
        if edge.attr.get("style") != "invis" and edge[0] != edge[1]:
            meant |= {(*edge, cost)} if sort == "digraph" else {(*edge, cost), (*edge[::-1], cost)}
    [level] = read_levels(text, Flags())
    name = level.puzzle.graph.name
    assert {(name(a), name(b), cost) for a, b, cost in level.puzzle.roads} == meant, text
    assert level.puzzle.rooms == len(theirs)
