"""Graphs as people write them: each gives the roads that were meant, or is refused."""

import shlex

import pytest

from puzzles import InputError
from puzzles.readers.flags import Flags
from puzzles.readers.table import read_levels

TRIANGLE = "A>B 5, A>C 50, B>C 5"
BOTH_WAYS = "A>B 5, B>A 5, B>C 7, C>B 7"
CHAIN = "A>B 1, B>C 1"
NUMBERED = "1>2 4, 2>3 5"


def read(text, flags=""):
    pairs = (word.partition("=") for word in shlex.split(flags))
    given = {
        name: int(value) if name == "count_from" else value or True for name, _, value in pairs
    }
    [level] = read_levels(text, Flags(**{"kind": "graph"} | given))
    return level


def roads(level):
    name = level.puzzle.graph.name
    return ", ".join(sorted(f"{name(a)}>{name(b)} {cost}" for a, b, cost in level.puzzle.roads))


TABLES = [
    ("from,to,distance,cost\nA,B,1,5\nB,C,1,5\nA,C,1,50", "", TRIANGLE),
    ("from,to,distance,Cost ($)\nA,B,1,5\nB,C,1,5\nA,C,1,50", "", TRIANGLE),
    ("from,to,km,cost\nA,B,5,1\nB,C,5,1\nA,C,50,1", "cost=KM", TRIANGLE),
    ("from,to,cost\nA,B,7\nB,C,9", "cost=none", CHAIN),
    ("from,to,miles\nA,B,7 mi\nB,C,9 mi", "cost=none", CHAIN),
    ("Start time,From,To,Minutes\n08:00,A,B,5\n08:10,B,C,5\n08:20,A,C,50", "", TRIANGLE),
    ("x,y,source,target,weight\n1,2,A,B,5\n3,4,B,C,5\n5,6,A,C,50", "", TRIANGLE),
    (",source,target,miles\n0,A,B,5\n1,B,C,5\n2,A,C,50", "", TRIANGLE),
    (",source,target\n0,A,B\n1,B,C", "", CHAIN),
    ("#,from,to\n1,A,B\n2,B,C", "", CHAIN),
    ("edge_id,from,to\n1,A,B\n2,B,C", "", CHAIN),
    ("id,left,right\n1,A,B\n2,B,C", "", CHAIN),
    ("weight,left,right\n5,A,B\n5,B,C\n50,A,C", "", TRIANGLE),
    ("from,to,street\nA,B,5th Avenue\nB,C,Main\n", "", CHAIN),
    ("My roads,,\n,,\nFROM,TO,COST\nA,B,5\n\nB,C,5\nA,C,50\n,,", "", TRIANGLE),
    ("Roads of 2024\nfrom;to;cost\nA;B;5\nB;C;5\nA;C;50", "", TRIANGLE),
    ("My little graph\n1 2 4\n2 3 5", "", NUMBERED),
    ("My graph\n\n3 2\n1 2 4\n2 3 5", "", NUMBERED),
    ("Distance between towns\n1 2 4\n2 3 5", "", NUMBERED),
    ("Roads from Ayr to Ely\n1 2 4\n2 3 5", "", NUMBERED),
    ("My graph\n1 2\n2 3", "", "1>2 1, 2>3 1"),
    ("| from | to | cost |\n|---|---|---|\n| 1 | 2 | 4 |\n| 2 | 3 | 5 |", "", NUMBERED),
    ("%a comment\n#another one\n// a third\n1 2 4 # slow, sadly\n2 3 5", "", NUMBERED),
    ("1 2 4;\n2 3 5;", "", NUMBERED),
    ("1, 2, 4\n2, 3, 5", "", NUMBERED),
    ("1 1 2 4\n1 2 3 5", "columns=2,3 cost=4", NUMBERED),
    ("stop1,stop2,line,time\n1,2,9,4\n2,3,9,5", "columns=stop1,STOP2", NUMBERED),
    ("from,to\nB,A\nC,B", "columns=to,from", CHAIN),
    ("Source,Target,Type,Weight\nB,A,Undirected,5\nB,C,undirected,7", "", BOTH_WAYS),
    ("from,to,type\nA,B,highway\nB,C,ferry", "", CHAIN),
    ("from,to,km,one-way\nA,B,5,no\nB,C,7,yes", "", "A>B 5, B>A 5, B>C 7"),
    ("from,to,bidirectional\nA,B,1\nB,C,0", "", "A>B 1, B>A 1, B>C 1"),
    ('from,to,cost,note\nA,B,5,"a\n# b"\nB,C,5,\nA,C,50,"x, ""y"""', "", TRIANGLE),
    ('from,to,cost,note\nA,B,5,a 6" pipe\nB,C,5,\nA,C,50,', "", TRIANGLE),
    ("from,to,name\nA,B,A - B\nB,C,B -> C", "", CHAIN),
    ("from,to,name\nA,B,A -> B\nB,C,B -> C", "", CHAIN),
    ("from\tto\tat\nA\tB\tnote: x\nB\tC\tnote: y", "", CHAIN),
    ("from;to;km\nA;B;2,5\nB;C;1.200", "", "A>B 2.5, B>C 1200"),
    ('from,to,km\nA,B,"1,200"\nB,C,2.5', "", "A>B 1200, B>C 2.5"),
    ('from,to,km\nA,B,"1,200"\nB,C,"1,000,000"', "", "A>B 1200, B>C 1000000"),
    ("A B 2,5\nB C 0,125", "", "A>B 2.5, B>C 0.125"),
    ("A B 1.125\nB C 1e-2", "", "A>B 1.125, B>C 0.01"),
    ("A B 0.30000000000000004\nB C 2", "", "A>B 0.3, B>C 2"),
    ("a b\nb c\nx y\nc d", "start=a end=d", "a>b 1, b>c 1, c>d 1, x>y 1"),
    (
        "A B {'weight': 5}\nB C {'weight': np.float64(5.0)}\nA C {'weight': 50, 'c': 'red'}",
        "",
        TRIANGLE,
    ),
    ("1 2 {}\n2 3 {}", "", "1>2 1, 2>3 1"),
]
ARROWS = [
    ("A -- B 5\nB -- C 7", "", BOTH_WAYS),
    ("A--B: 5\nC <-> B (7)", "", BOTH_WAYS),
    ("A - B 5\nB - C 5\nA - C 50", "", TRIANGLE),
    ("Roads:\n- A → B = 5\n- C <- B, 5\n- A => C [weight=50]", "", TRIANGLE),
    ("1. A -> B (cost 5)\n2. B -5-> C\n3. A --[50]--> C", "", TRIANGLE),
    ("A -> B -> C", "", CHAIN),
    ("3 2\n1 -> 2 4\n2 -> 3 5", "", NUMBERED),
    ("Room 1 -> Room 2\nRoom 2 -> Room 3", "", "Room 1>Room 2 1, Room 2>Room 3 1"),
    ("Room 1 -> Room 2 4\nRoom 2 -> Room 3: 5", "", "Room 1>Room 2 4, Room 2>Room 3 5"),
    ('"a, b" -> New York 4\nNew York -> I-95 5', "", "New York>I-95 5, a, b>New York 4"),
    ("A: B(5), C (50)\nB: C:5\nC:", "", TRIANGLE),
    ("A: [(B, 5), (C, 50)]\nB: [(C, 5)]", "", TRIANGLE),
    ("Ayr: New York, Rye\nRye: New York", "", "Ayr>New York 1, Ayr>Rye 1, Rye>New York 1"),
    ("A-B 5, B-C 5, A-C 50", "", TRIANGLE),
    ("* **A → B**: 5\n* B to C: 5\n* A에서 C까지 50", "", TRIANGLE),
    ("A -5- B\nB -7- C", "", BOTH_WAYS),
    ("A -> B(5), C(50)\nB -> C(5)", "", TRIANGLE),
    ("A -> B -> C -> NULL\nB -> NULL", "", "A>B 1, A>C 1"),
    (
        "0 -> 1 2\n1 -> 0 2\n2 -> 0 1",
        "layout=neighbours",
        "0>1 1, 0>2 1, 1>0 1, 1>2 1, 2>0 1, 2>1 1",
    ),
    ("#x.py\n# GMT Mon Jan  1\n#\n1 2 3\n2 3\n3", "", "1>2 1, 1>3 1, 2>3 1"),
    ("Undirected graph\nA B 5\nB C 7", "", BOTH_WAYS),
    ("도착역,출발역,소요시간\n2,1,4\n3,2,5", "", NUMBERED),
    ("Here:\n```\n1 2 4\n2 3 5\n```\nSo 1 -> 3 costs 9.", "", NUMBERED),
    ("graph = [[], [2, 3], [3], []]", "", "1>2 1, 1>3 1, 2>3 1"),
    ("graph = [[(1, 4)], [(2, 5)], []]", "", "0>1 4, 1>2 5"),
    ("adj[1].push_back({2, 4});\nadj[2].push_back({3, 5});", "", NUMBERED),
    (
        "G = nx.DiGraph()\nG.add_edge(1, 2, w=1)\nG.add_edge(2, 3, w=5)\nG.add_edge(1, 2, w=4)",
        "",
        NUMBERED,
    ),
]
MATRICES = [
    ("0 4 - -\n- 0 5 -\n- - 0 -\n1 - 2 0", "", NUMBERED + ", 4>1 1, 4>3 2"),
    ("Distances\n0 4 -1\ninf 0 5\n- - 0", "", NUMBERED),
    ("3 3\n0 4 0\n0 0 5\n0 0 0", "", NUMBERED),
    ("A B C\n0 5 50\n0 0 5\n0 0 0", "", TRIANGLE),
    ("   A  B  C\nA  0  5 50\nB  -  0  5\nC  -  -  0", "", TRIANGLE),
    ("0.0e+00 4.0e+00 0.0e+00\n0.0e+00 0.0e+00 5.0e+00\n0 0 0", "", NUMBERED),
    ("0 4 0\n0 0 5\n0 0 0", "start=0", "0>1 4, 1>2 5"),
    ("0 4 0\n0 0 5\n0 0 0", "start=1 end=3", NUMBERED),
    ("0 4 0\n0 0 5\n0 0 0", "start=1 end=2 count_from=0", "0>1 4, 1>2 5"),
    ("0 1 0\n0 0 1\n0 0 0", "start=1 end=3", "1>2 1, 2>3 1"),
    ("W = [0 4 0; 0 0 5; 0 0 0];", "", NUMBERED),
    ("[[0 4 0]\n [0 0 5]\n [0 0 0]]", "", NUMBERED),
    (
        "INF = 999\nw = np.array([[0, 4, INF], [INF, 0, 5], [float('inf'), math.inf, 0]])",
        "",
        NUMBERED,
    ),
    ("int w[3][3] = {{0, 4, 0}, /* b */ {0, 0, 5}, {0, 0, 0}};", "", NUMBERED),
]
SEARCH = """
def search(graph, start):
    heap = [(0, start)]
    seen = {}
    for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        dist = [[0] * 3 for _ in range(3)]
    for room, cost in graph[start].items():  # it's fine :)
        heapq.heappush(heap, (cost, room))
print(search(graph=graph, start="A"))
"""
PROGRAMS = [
    ("graph = {'A': {'B': 5, 'C': 50}, 'B': {'C': 5}}" + SEARCH, "", TRIANGLE),
    ("graph = {'A': [('B', 5), ('C', 50)], 'B': [('C', 5)], 'C': []}", "", TRIANGLE),
    ("const g = {A: {B: 5, C: 50}, B: {C: 5}};", "", TRIANGLE),
    ("{('A', 'B'): 5, ('B', 'C'): 5, ('A', 'C'): 50}", "", TRIANGLE),
    (
        '{"A": [{"to": "B", "km": 5}, {"to": "C", "km": 50}], "B": [{"to": "C", "km": 5}]}',
        "",
        TRIANGLE,
    ),
    ('{"A": {"B": {"km": 5}, "C": {"km": 50}}, "B": {"C": {"km": 5}}}', "", TRIANGLE),
    ("[('A', 'B', {'w': 5}), ('B', 'C', {'w': 5}), ('A', 'C', {'w': 50})]", "", TRIANGLE),
    ("(1, 2, 4)\n(2, 3, 5)", "", NUMBERED),
    ("[1, 2, 4],\n[2, 3, 5],", "", NUMBERED),
    ("int[][] edges = new int[][]{{1, 2, 4}, {2, 3, 5}};", "", NUMBERED),
    ("var e = List.of(new Edge(1, 2, 4), new Edge(2, 3, 5));", "", NUMBERED),
    ("int main() {\n  addEdge(g, 1, 2, 4);\n  addEdge(g, 2, 3, 5);\n  go(1, 3);\n}", "", NUMBERED),
    ("edges.push_back({1, 2, 4});\nedges.push_back({2, 3, 5});", "", NUMBERED),
    ("def add_edge(a, b, w):\n    pass\nadd_edge(1, 2, 4)\nadd_edge(2, 3, 5)", "", NUMBERED),
    (
        "G = nx.Graph()\nG.add_edge('A', 'B', weight=5)\nG.add_edge('C', 'B', weight=7)",
        "",
        BOTH_WAYS,
    ),
    ("G = nx.Graph()\nG.add_weighted_edges_from([('A', 'B', 5), ('C', 'B', 7)])", "", BOTH_WAYS),
    ('{"n": 3, "edges": [[1, 2, 4], [2, 3, 5]]}', "", NUMBERED),
    ('{"graph": {"1": {"2": 4}, "2": {"3": 5}}}', "", NUMBERED),
    (
        '{"nodes": [{"name": "A"}, {"name": "B"}, {"name": "C"}], "directed": false, "links": ['
        '{"source": 0, "target": 1, "value": 5}, {"source": 2, "target": 1, "value": 7}]}',
        "",
        BOTH_WAYS,
    ),
]
DECLARED = [
    (
        '*Vertices 3\n1 "A"\n2 "B"\n3 "C"\n*Arcs\n1 2 5 c Blue\n*Edges\n2 3 7',
        "",
        "A>B 5, B>C 7, C>B 7",
    ),
    ("*vertices 3\n*arcslist\n1 2 3\n2 3", "", "1>2 1, 1>3 1, 2>3 1"),
    ("*Vertices 3\n*Matrix\n0 4 0\n0 0 5\n0 0 0", "", NUMBERED),
    ("c a map\np sp 3 2\na 1 2 4\nc between\na 2 3 5\n", "", NUMBERED),
    (
        '<graphml><key id="k" for="edge" attr.name="km"><default>7</default></key>'
        '<graph edgedefault="directed"><edge source="A" target="B"><data key="k">5</data></edge>'
        '<edge source="B" target="C" directed="false"/></graph></graphml>',
        "",
        "A>B 5, B>C 7, C>B 7",
    ),
    (
        '<gexf><graph><edges><edge source="A" target="B" type="directed" weight="5"/>'
        '<edge source="B" target="C"/></edges></graph></gexf>',
        "",
        "A>B 5, B>C 1, C>B 1",
    ),
    ('digraph { A -> B [penwidth=3, minlen=2]; B -> C [label="yes"] }', "", CHAIN),
    ("digraph { A -> B [label=9, km=5]; B -> C [km=5]; A -> C [km=50] }", "cost=km", TRIANGLE),
]


@pytest.mark.parametrize(
    ("text", "flags", "meant"),
    TABLES + ARROWS + MATRICES + PROGRAMS + DECLARED,
)
def test_the_roads_are_those_that_were_meant(text, flags, meant):
    assert roads(read(text, flags)) == meant


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("from,to,miles\nA,B,12\nB,C,20 mi", "'20 mi' is not a plain number", 3),
        ("from,to,takes\nA,B,0:12\nB,C,0:20", "--cost none", 2),
        ("from,to,toll\nA,B,$5\nB,C,$6", "'$5'", 2),
        ("from,to,lanes,toll\nA,B,1,2\nB,C,3,4", "'lanes' or 'toll'", None),
        ("from,to,cost\nA,B,\nB,C,4", "is missing", 2),
        ('from,to,km\nA,B,"1,200"\nB,C,900', "thousands or a decimal", 2),
        ("from;to;km\nA;B;1.200\nB;C;900", "thousands or a decimal", 2),
        ("from,to,cost\nA,B,1,5\nB,C,2,5", "more values than the header", 2),
        ('from,to,cost\nA,"B,1\nB,C,2', "never closed", 2),
        ("from,to,oneway\nA,B,-1\nB,C,yes", "neither one-way nor two-way", 2),
        ("line,stop1,stop2\n9,1,2\n9,2,3", "--columns", 1),
        ("1 2 4 9\n2 3 5 9", "--columns", 1),
        ("A B 5 km\nB C 7 km", "--columns", 1),
        ("Elm 5\nOak 7", "a name and a number", 1),
        ("Graph 1\n1 2\n2 3", "may be a title", 1),
        ("New York Boston\nBoston Rye 4\nRye Ayr 5", "'Boston' is not a plain number", 1),
        ("0 -> 1 2\n1 -> 0 3\n2 -> 0 3\n3 -> 1 2", "--layout neighbours", 1),
        ("g = [[1, 2], [0, 3], [0, 3], [1, 2]]", "--layout neighbours", 1),
        ("{1: [(7, 2), (8, 3)], 2: [(9, 3)], 3: []}", "the cost first", 1),
        ("e = [(0, 1), (2, 1)]\nfor u, v in e:\n  g[u].append(v)\n  g[v].append(u)", "way back", 4),
        ("e = [(0, 1), (2, 1)]\nfor u, v in e: g[u][v] = g[v][u] = 1", "way back", 2),
        ("g.add_edge(1, 2)\ng.add_edge(2, 3)\ng.remove_node(2)", "changes the graph", 3),
        ("g.add_edge(1, 2)\ng[1][2]['weight'] = 9", "changes the graph", 2),
        ('digraph { a -> b [label="w=4"] }', "'w=4'", 1),
        ("A -> B 5km\nB -> C 5km", "'5km'", 1),
        ("A -> B (5 min)\nB -> C (7 min)", "'5 min'", 1),
        ("A -> B; C\nB -> D", "not one clear road", 1),
        ("A -> B C\nB -> C", "one room or several", 1),
        ("A -> B -> C 5", "not one clear road", 1),
        ("A-5->B\nB-7->C", "not one clear road", 1),
        ("A -->|5| B\nB -->|7| C", "not one clear road", 1),
        ("A -> B 5\nB -> C", "has no cost", 2),
        ("A -> B 5\nB C 7\nA -> C 9", "has no arrow", 2),
        ("A: B 5 C 7\nB: C 2", "a room, several rooms or a cost", 1),
        ("1: 2 5, 3 7\n2: 3 2", "a room, several rooms or a cost", 1),
        ("flowchart TD\n  A --> B", "Mermaid", None),
        (
            "%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n2 1 4\n3 2 5",
            "Matrix Market",
            None,
        ),
        ("Elm,Oak,2\nOak,Yew,3\nYew,Elm,4", "--start", None),
        ("Elm -- Oak\nOak -- Yew", "--start", None),
        ("Elm Oak\nElm Yew", "where to end", None),
        ("4 3 2 3\n1 2 5\n2 3 5\n3 4 5", "--start and --end", 1),
        ("4 3\n1 2\n2 3\n3 4\n2 4", "ends-first or --layout ends-last or --layout roads", 1),
        ("4 4\n1 2 5\n2 3 5\n3 4 5", "counts 4 roads, but 3 lines", 1),
        ("e = [[1, 2, 4], [2, 3, 5]]\ne.append([1, 3, 1])", "code changes 'e'", 2),
        ("e = [[1, 2, 4], [2, 3, 5]]\ndef f():\n    e[0][2] = 1", "code changes 'e'", 3),
        ("g = {1: [2], 2: [3]}\ng[1].append(3)", "code changes 'g'", 2),
        ("e = [[1, 2, 4], [2, 3, 5]] + more", "code works on this list", 1),
        ("e = [[1, 2, 4], [2, 3, 5]]\nf = [[1, 3, 4], [2, 3, 5]]", "may each be the graph", 2),
        ("e = [[1, 2, 4], [2, 3, 5 * 2]]", "the code is not run", 1),
        ("A = 2\ne = [[1, A, 4], [2, 3, 5]]", "'A' is a variable", 2),
        ("g.add_edge(1, 2)\nfor i in range(9):\n    g.add_edge(i, i + 1)", "made by code", 3),
        ("g.add_edge(1, 2)\ng.add_edge(2, 3)\ng.remove_edge(1, 2)", "changes the graph", 3),
        (
            "g.add_edge(1, 2, 5, True)\ng.add_edge(2, 3, 5, False)",
            "two rooms, and perhaps a cost",
            1,
        ),
        ("[[1, 2, 4],\n [2, 3, 5]", "never closed", 1),
        ('{"A": ["B", 5], "B": ["C", 7]}', "a room or a cost", 1),
        ('{"A": {"B": {"km": 5, "min": 9}}}', "'km' or 'min'", None),
        ("digraph { a -> b [weight=5]\n b -> c [km=7] }", "its 'km' may be a cost", 2),
        ('digraph { a -> b [label="5 km"] }', "'5 km'", 1),
        ("digraph {\n a -- b }", "a digraph has ->", 2),
        ("digraph { a -> b\n", "ends too soon", 1),
        ("p sp 3 3\na 1 2 4\na 2 3 5", "counts 3 roads", 1),
        ("*Vertices 2\n*Arcs\n1 3 4", "not a vertex", 3),
        ("graph [ edge [ source 1 ] ]", "'target'", 1),
        ("<graphml>\n<graph>\n</graphml>", "not valid XML", 3),
        ('<!DOCTYPE g [<!ENTITY a "b">]><graphml/>', "entity", 1),
    ],
)
def test_what_could_change_the_answer_is_refused_with_its_place(text, cause, line):
    with pytest.raises(InputError) as refused:
        read(text)
    assert cause in str(refused.value)
    assert refused.value.line == line


@pytest.mark.parametrize(
    ("text", "flags", "said"),
    [
        ("Seoul,Busan,9\nSeoul,Daejeon,3\nDaejeon,Busan,4", "", "from Seoul to Busan"),
        ("4 3\n2\n1 2 5\n2 3 5\n3 4 5", "", "from 2 to 4"),
        ("4\n3\n1 2 5\n2 3 5\n3 4 5\n2 3", "", "from 2 to 3"),
        ("4 3\n1 2\n2 3\n3 4\n2 4", "layout=ends-last", "from 2 to 4"),
        ("3 2\nAyr Rye 4\nRye Ely 5\nRye Ely", "", "from Rye to Ely"),
        ("2\n1 2 4\n2 3 5", "", "3 rooms"),
        ('{"start": 2, "goal": 3, "edges": [[1, 2], [2, 3], [3, 4]]}', "", "from 2 to 3"),
        ("A B\nB C\nC D\nStart: B\nEnd: C", "", "from B to C"),
        ("e = [(1, 2), (2, 3), (3, 4)]\nstart = 2", "", "from 2 to 4"),
        ("1 2\n2 3", "", "every road costs 1"),
        ("from,to,km,name\nA,B,5,x", "", "costs from 'km'; left out: 'name'"),
        ("# a\n# b\n1 2\n2 3", "", "passed over 2 comment lines"),
        ("A B 0.123456", "", "rounded to 4 places"),
        ("Ayr Rye\nrye Ely", "start=Ayr end=Ely", "'Rye' and 'rye' differ only by case"),
        ("g = [[1, 2], [2, 3], [1, 3]]", "", "the code was not run"),
        ("digraph { a -> b [label=4]; b -> c }", "", "and 1 for 1 road without"),
        (
            'graph [ node [ id 7 label "Ayr" ] node [ id 3 label "Ely" ] '
            "edge [ source 7 target 3 ] ]",
            "start=3 end=7",
            "from Ely to Ayr",
        ),
    ],
)
def test_the_note_says_how_it_was_read(text, flags, said):
    assert said in read(text, flags).reading


def test_a_matrix_is_not_numbered_by_guess():
    with pytest.raises(InputError, match="--count-from"):
        read("0 4 0\n0 0 5\n0 0 0", "start=1 end=2")


@pytest.mark.parametrize(
    ("head", "road", "foot"),
    [
        ("", "{} {} 1\n", "not a road"),
        ("digraph {\n", "{} -> {}\n", "[["),
        ("graph [\n", "edge [ source {} target {} ]\n", "[["),
        ("<graphml><graph>\n", '<edge source="{}" target="{}"/>\n', "<<"),
        ("*Vertices 999\n*Arcs\n", "{} {}\n", "*Other"),
        ("[\n", "[{}, {}],\n", ")"),
    ],
)
def test_too_many_roads_are_refused_before_the_rest_is_read(head, road, foot):
    text = head + "".join(road.format(n % 200 + 1, n // 200 + 300) for n in range(41_000)) + foot
    with pytest.raises(InputError, match="too many"):
        read(text)
