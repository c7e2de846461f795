"""Each fast oracle against the generic table, at every reachable position."""

import weakref
from itertools import permutations, product
from random import Random

import pytest

from puzzles import Game, loads
from puzzles.kinds.coins.rules import Coins
from puzzles.kinds.knight.rules import Knight
from puzzles.kinds.traps.rules import Traps
from puzzles.scene import Road
from solvers import Budget, CancelledError, Solver, memory
from solvers.budget import Meter
from solvers.fast import knight, trap_table, traps
from solvers.fast.coins import PlainPair
from solvers.fast.keeper import KeeperTable
from solvers.oracle import SearchOracle, oracle_for
from solvers.search import tabulate
from tests.samples import random_board, samples


def assert_agrees(oracle, routes=3):
    """Asked in a shuffled order, as what it remembers must not change an answer."""
    puzzle, meter = oracle.puzzle, Meter(None)
    costs = list(tabulate(puzzle, meter).items())
    Random(len(costs)).shuffle(costs)
    for number, (state, cost) in enumerate(costs):
        if cost and number % 3 == 0:
            assert oracle.cost_to_win(state, meter, cost - 1) is None, (puzzle, state)
            assert oracle.cost_to_win(state, meter, cost) == cost, (puzzle, state)
        assert oracle.cost_to_win(state, meter) == cost, (puzzle, state)
        if cost and number < routes:
            route = list(oracle.route(state))
            assert sum(step.cost for step in route) == cost
            assert puzzle.outcome(route[-1].state) == "won"


def all_boards(pieces, *sizes):
    for rows, columns in sizes:
        for places in permutations(range(rows * columns), 2):
            for terrain in product(".#", repeat=rows * columns - 2):
                cells = list(terrain)
                for place, piece in sorted(zip(places, pieces, strict=True)):
                    cells.insert(place, piece)
                yield tuple("".join(cells[r * columns : (r + 1) * columns]) for r in range(rows))


@pytest.mark.parametrize(("oracle", "pieces"), [(PlainPair, "oo"), (KeeperTable, "o@")])
def test_two_coins(oracle, pieces):
    random = Random(pieces)
    boards = set(all_boards(pieces, (1, 2), (1, 4), (4, 1), (2, 3), (3, 2)))
    boards |= {tuple(random_board(random, list(pieces), 7)) for _ in range(120)}
    for board in sorted(boards):
        assert_agrees(oracle(Coins(board)))


def test_coins_that_stay_tied():
    room = ["#.###", "#...#", "#.#.#", "#..o#", "#####"]
    for other in (room, [*room[:2], "#...#", *room[3:]], [row[::-1] for row in room]):
        assert_agrees(PlainPair(Coins(tuple(map(str.__add__, room, other)))), routes=99)


def test_open_knight_boards_from_every_cell_to_every_other():
    for size in [*product(range(1, 9), repeat=2), (4, 21), (17, 5), (3, 14), (13, 13)]:
        for target in product(range((size[0] + 1) // 2), range((size[1] + 1) // 2)):
            costs, queue = {target: 0}, [target]
            free = Knight(size, target, (size[0] - 1, size[1] - 1))
            for cell in queue:
                for down, across in product((-2, -1, 1, 2), repeat=2):
                    landing = (cell[0] + down, cell[1] + across)
                    jumps = abs(down) != abs(across) and free.can_land(*landing)
                    if jumps and landing not in costs:
                        costs[landing] = costs[cell] + 1
                        queue.append(landing)
            oracle = oracle_for(Knight(size, target, target))
            for cell in product(*map(range, size)):
                assert oracle.cost_to_win(cell, Meter(None)) == costs.get(cell), (size, target)


@pytest.mark.parametrize("wide", [1, 6, 10**6])
def test_knight_tables_in_numpy_and_out_of_it(wide, monkeypatch):
    monkeypatch.setattr(knight, "_WORTH_NUMPY", 0)
    monkeypatch.setattr(knight, "_WIDE", wide)
    random = Random(wide)
    for board in all_boards("NX", (2, 3)):
        assert_agrees(knight.JumpTable(Knight.from_board(board)))
    for _ in range(150):
        leap = random.choice([(1, 2), (1, 3), (3, 2), (0, 1), (2, 2), (1, 9), (30, 1)])
        board = random_board(random, ["N", "X"], 14)
        assert_agrees(knight.JumpTable(Knight.from_board(board, leap)))


def tiny_mazes():
    pairs = list(permutations((1, 2, 3), 2))
    for present, trapped in product(product((0, 1), repeat=6), product((0, 1), repeat=3)):
        roads = [Road(*pair, 1 + n % 3) for n, pair in enumerate(pairs) if present[n]]
        yield Traps(3, 1, 3, tuple(roads), tuple(r for r in (1, 2, 3) if trapped[r - 1]))


def dense_maze(random):
    rooms, dearest = range(1, 11), random.choice([3, 10**8, 10**9])
    roads = [Road(*random.sample(rooms, 2), random.randint(1, dearest)) for _ in range(20)]
    return Traps(10, 1, 10, tuple(roads), tuple(random.sample(rooms, 6)))


@pytest.mark.parametrize(
    "settings",
    [
        {"_MOST_TABLE_TRAPS": 0},
        {"_WORTH_NUMPY": 1},
        {"_WORTH_NUMPY": 1, "_TABLE_AT_ONCE": 0, "_TRIAL_VISITS": 9},
    ],
    ids=["search", "table", "both"],
)
def test_trap_shortcuts(settings, monkeypatch):
    for name, value in settings.items():
        monkeypatch.setattr(traps, name, value)
    monkeypatch.setattr(trap_table, "_FLAT_BITS", 2)
    monkeypatch.setattr(trap_table, "_FEW", 1 / 4)
    random = Random(0)
    mazes = [*tiny_mazes(), *(sample.level.puzzle for sample in samples("traps", 150))]
    for puzzle in mazes + [dense_maze(random) for _ in range(40)]:
        assert_agrees(traps.Shortcuts(puzzle))


def test_costs_that_outgrow_32_bits_only_when_added_up():
    chain = (Road(1, 2, 1), *(Road(room + 1, room, 10**8) for room in range(2, 14)))
    assert Solver(Traps(14, 1, 14, chain, tuple(range(2, 14)))).solve().cost == 12 * 10**8 + 1


def large_puzzles():
    random = Random(1)
    room = ["".join(random.choice("....#") for _ in range(16)) for _ in range(16)]
    room[7:9] = ["#" * 6 + ".o@." + "#" * 6, "." * 16]
    roads = [[*random.sample(range(1, 41), 2), random.randint(1, 9)] for _ in range(90)]
    roads += [[room, 41, 900] for room in range(1, 30)] + [[42, 41, 900]]
    texts = "\n".join(room), "\n".join(room).replace("o@", "NX"), f"42, 1, 42, {roads}, "
    return [loads(text)[0].puzzle for text in (*texts[:2], texts[2] + str([*range(34, 42)]))]


@pytest.mark.parametrize("puzzle", large_puzzles(), ids=lambda puzzle: puzzle.kind)
def test_a_cancelled_or_starved_table_claims_nothing_and_goes_on_later(puzzle):
    solver, par = Solver(puzzle), SearchOracle(puzzle).cost_to_win(puzzle.start, Meter(None))
    assert not isinstance(oracle_for(puzzle), SearchOracle)
    assert solver.solve(budget=Budget(seconds=0)).status == "gave-up"
    with pytest.raises(CancelledError):
        solver.solve(budget=Budget(cancelled=lambda: True))
    assert par is not None
    assert solver.solve().cost == solver.advise(Game(puzzle)).options[0].to_win == par


def test_dropped_tables_do_not_pile_up(monkeypatch):
    monkeypatch.setattr(memory, "_MOST_UNCOLLECTED", 1)
    first = oracle_for(loads("N.#\n..X")[0].puzzle)
    first.cost_to_win(first.puzzle.start, Meter(None))
    puzzle, first = first.puzzle, weakref.ref(first)
    assert Solver(puzzle).solve().cost == 1
    assert first() is None


def test_running_out_of_memory_is_giving_up(monkeypatch):
    def refuse(size):
        raise MemoryError

    solver = Solver(loads("N.#\n..X")[0].puzzle)
    with monkeypatch.context() as short:
        short.setattr(knight, "make_room", refuse)
        assert solver.solve().status == "gave-up"
    assert solver.solve().cost == 1
