import json
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from puzzles import InputError, loads
from puzzles.errors import UnsettledError
from puzzles.formats.dot_writer import write_dot
from puzzles.formats.level_writer import write_levels
from puzzles.formats.share_code import write_code
from puzzles.readers.flags import Flags
from puzzles.readers.table import read_levels

ODD_NAMES = ["[/b]", '"x"', "=SUM(A1)", "끝", "New York", "a\\b", "<i>&amp;"]


def read(text, **flags):
    [level] = read_levels(text, Flags("graph", **flags))
    return level


def roads_of(level):
    name = level.puzzle.graph.name
    return sorted((name(tail), name(head), cost) for tail, head, cost in level.puzzle.roads)


def lines(pattern, head="", end="\n"):
    return lambda roads: head + "".join(pattern.format(*road) + end for road in roads)


def dictionary(roads):
    graph = {}
    for tail, head, cost in roads:
        graph.setdefault(tail, {})[head] = cost
    return json.dumps(graph, ensure_ascii=False)


def matrix(roads):
    names, costs = sorted({end for road in roads for end in road[:2]}), {r[:2]: r[2] for r in roads}
    rows = [[tail, *(str(costs.get((tail, head), "")) for head in names)] for tail in names]
    return "\n".join(map(",".join, [["", *names], *rows]))


FORMS = {
    "spaces": lines("{} {} {}"),
    "arrows": lines("{} -> {}: {}"),
    "csv": lines('"{}","{}",{}', "\ufefffrom,to,cost\r\n", "\r\n"),
    "shuffled columns": lines("{2}.0;{1};{0}", "weight;target;source\n"),
    "tsv": lines("{}\t{}\t{}", "출발\t도착\t거리\n"),
    "triples": repr,
    "dictionary": dictionary,
    "matrix": matrix,
    "dot": lambda roads: lines('"{}" -> "{}" [weight={}]', "digraph {\n")(roads) + "}",
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("names", ["012345", "123456", "ABCDEF", "서울 대전 대구 부산 광주 끝"])
def test_every_form_gives_the_roads_that_were_written(form, names):
    names, random = names.split() if " " in names else names, Random(form)
    pairs = {(names[at], names[at + 1]) for at in range(5)}
    pairs |= {tuple(random.sample(names, 2)) for _ in range(6)}
    roads = [(tail, head, random.randint(1, 50)) for tail, head in sorted(pairs)]
    level = read(FORMS[form](roads), start=names[0], end=names[-1])
    assert roads_of(level) == sorted(roads)
    assert "6 rooms" in level.reading


def test_the_flags_place_the_ends_and_traps_and_open_roads_both_ways():
    level = read("3 2\n0 1 4\n2 1 5\n", start="2", end="0", traps="1", undirected=True)
    assert level.reading == (
        "a list of 3 rooms, 2 two-way roads, from 2 to 0, 1 trap; costs from the third column"
    )
    assert len(level.puzzle.roads) == 4


def test_a_road_to_the_same_room_is_left_out_with_a_note():
    level = read("a b 1\nb b 2\nb c 3\n")
    assert roads_of(level) == [("a", "b", 1), ("b", "c", 3)]
    assert "1 road from a room to itself" in level.reading


@pytest.mark.parametrize(
    ("cost", "reason"), [("0", "zero"), ("-2", "negative"), ("0.00001", "zero"), ("far", "number")]
)
@pytest.mark.parametrize("form", ["a b 1\nb c {}\n", "digraph {{ a -> b\nb -> c [cost={}] }}"])
def test_a_bad_cost_is_refused_with_its_line(form, cost, reason):
    with pytest.raises(InputError, match=reason) as refused:
        read(form.format(cost))
    assert refused.value.line == 2


def test_two_readings_are_refused_until_one_is_chosen():
    text = "3 2 1\n1 2 4\n2 3 5\n"
    with pytest.raises(UnsettledError, match="--layout counts or --layout roads"):
        read(text)
    assert [len(read(text, layout=way).puzzle.roads) for way in ("counts", "roads")] == [2, 3]


def test_a_graph_that_was_not_asked_for_names_its_flag():
    with pytest.raises(InputError, match="--kind graph"):
        loads("from,to,cost\na,b,1\nb,c,2\n")


def test_dot_with_subgraphs_chains_and_usual_attributes():
    level = read("graph { edge [len=2]; a -- {b c}; c -- d -- e [len=7, dir=forward] }")
    both = [("a", "b", 2), ("a", "c", 2), ("b", "a", 2), ("c", "a", 2)]
    assert roads_of(level) == [*both, ("c", "d", 7), ("d", "e", 7)]
    with pytest.raises(InputError, match="not valid DOT"):
        read("digraph { a -> [ }")


@pytest.mark.parametrize("write", [write_code, write_dot, lambda level: write_levels([level])])
def test_odd_names_survive_every_round_trip(write):
    roads = [[tail, head, 2] for tail, head in pairwise(ODD_NAMES)]
    level = read(json.dumps(roads), traps="=SUM(A1)", end="끝")
    assert level.puzzle.names == tuple(ODD_NAMES)
    assert loads(write(level)) == [level]


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("0 2 9\n2 0 3\n9 3 0", "3 rooms, 3 two-way roads, from 1 to 3"),
        ("0 1 2 3\n1 0 5 9\n2 5 0 1\n3 9 1 0", "4 rooms, 6 two-way roads, from 1 to 4"),
        (",2,9\n2,,3\n9,3,", "3 rooms, 3 two-way roads, from 1 to 3"),
        ("[[0,2,9],[2,0,3],[9,3,0]]", "3 rooms, 3 two-way roads, from 1 to 3"),
        (",1,2,3\n1,,4,\n2,,,5\n3,,,", "3 rooms, 2 one-way roads, from 1 to 3"),
        (",101,205\n101,0,4\n205,0,0", "2 rooms, 1 one-way road, from 101 to 205"),
        ("A-B 4\nB-C 2\nA-C 9", "3 rooms, 3 one-way roads, from A to C"),
        ("A <-> B 4\nB <-> C 2", "3 rooms, 2 two-way roads, from A to C"),
        ("1: 2 3\n2: 4(7), 5\n3: 4 5", "5 rooms, 6 one-way roads, from 1 to 5"),
        ("v2,v10,3E+00\nv1,v2,1", "3 rooms, 2 one-way roads, from v1 to v10"),
    ],
)
def test_forms_that_look_like_others(text, reading):
    assert reading in read(text).reading


def test_a_count_that_is_one_off_is_not_taken_for_a_road():
    with pytest.raises(UnsettledError):
        read("4 5\n1 2\n2 3\n3 4\n1 3")
    assert "4 rooms" in read("4 4\n0 1\n1 2\n2 3\n0 2", undirected=True).reading


def test_a_control_character_does_not_reach_dot():
    text = write_dot(replace(read("1 2\n2 3"), title="a\x1b[2Jb"))
    assert loads(text)[0].title == "a\ufffd[2Jb"
    assert "&#27" not in text
