"""Games from rules files: the examples against naive searches, and each kind of mistake."""

import heapq
import itertools
from pathlib import Path
from random import Random

import pytest

from puzzles import Game, InputError, Outcome, load, load_rules, loads
from puzzles.formats.level_writer import write_levels
from puzzles.formats.share_code import write_code
from puzzles.registry import find_kind
from solvers import Budget, Solver, Status
from solvers.analysis import difficulty
from solvers.generate import examiner
from solvers.generate.maker import generate
from solvers.generate.request import LevelRequest, UnmetRequestError
from tests.samples import WALK, example_file, level_text, rules_file


def puzzle_of(kind, *board):
    return loads(level_text(kind, board=board))[0].puzzle


def naive_cost(rules, state):
    """Dijkstra's search, straight on the file's methods."""
    order = itertools.count()
    heap, done = [(0, next(order), state)], set()
    while heap:
        cost, _, state = heapq.heappop(heap)
        if rules.won(state):
            return cost
        if state not in done and not rules.lost(state):
            done.add(state)
            for _, after, *price in rules.moves(state):
                heapq.heappush(heap, (cost + (price or [1])[0], next(order), after))
    return None


@pytest.mark.parametrize(
    ("name", "pars"),
    [
        ("sokoban", [7, 14, 46]),
        ("eight", [4, 18, 31]),
        ("robots", [2, 10, 18]),
        ("pegs", [2, 9, 14]),
        ("tumble", [4, 3, 6]),
    ],
)
def test_the_examples_are_short_and_their_routes_win(name, pars):
    assert load_rules(example_file(f"{name}.py")) == [name]
    assert len((example_file(f"{name}.py")).read_text("utf-8").splitlines()) <= 60
    levels = load(example_file(f"{name}.toml"))
    for level, par in zip(levels, pars, strict=True):
        game = Game(level.puzzle)
        for move in Solver(level.puzzle).solve().moves:
            game.play(move)
        assert (game.outcome, game.spent) == (Outcome.WON, par)
    for level, par in zip(levels[:2], pars, strict=False):
        assert naive_cost(level.puzzle.referee.rules, level.puzzle.start[0]) == par


# A true bound that jumps about, so that A* has to go back to states that it has left.
ERRATIC = """
    def lost(self, state):
        return self.at(state) == "x"

    def lower_bound(self, state):
        stars = self.find("*")
        near = min(abs(state[0] - row) + abs(state[1] - column) for row, column in stars)
        return near * (hash(state) % 3) / 2
"""


@pytest.mark.parametrize("more", ["", ERRATIC], ids=["dijkstra", "astar"])
def test_every_position_costs_what_a_naive_search_says(tmp_path, more):
    load_rules(rules_file(tmp_path, WALK.replace('"mud"}', '"mud", "x": "spike"}') + more))
    for seed in range(60):
        random = Random(seed)
        cells = ["@", "*", *random.choices("....mmm#x", k=34)]
        random.shuffle(cells)
        puzzle = puzzle_of("walk", *("".join(cells[at : at + 6]) for at in range(0, 36, 6)))
        solver, rules = Solver(puzzle), puzzle.referee.rules
        for cell in rules.find("@*.mx"):
            wanted, solution = naive_cost(rules, cell), solver.solve_from((cell,))
            assert solution.cost == wanted
            assert sum(step.cost for step in solution.steps) == (wanted or 0)
        if par := naive_cost(rules, rules.begin()):
            assert [Solver(puzzle).par_within(par + by) for by in (-1, 0)] == [None, par]


def line_with(text, part):
    return next(number for number, line in enumerate(text.splitlines(), 1) if part in line)


YIELD = 'yield move, cell, 3 if self.at(cell) == "m" else 1'


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("def won(self, state):", "def won(self, state)", "def won", "SyntaxError"),
        ("STEPS = ", "import nowhere\nSTEPS = ", "nowhere", "ModuleNotFoundError"),
        ("STEPS = ", "raise SystemExit\nSTEPS = ", "SystemExit", "SystemExit"),
        ("def won(", "def wins(", "class Walk", "needs a method won(self, state)"),
        ("def won(self, state)", "def won(self)", "def won", "TypeError"),
        ("return self.at(state) ==", "self.at(state) ==", "def won", "has no return"),
        ('return self.find("@")', 'self.find("@")', "def begin", "has no return"),
        ('kind = "walk"', "", "class Walk", "needs a kind"),
        ('kind = "walk"', 'kind = "2206"', "kind =", "needs a kind"),
        ('"m": "mud"', '".": "mud"', "legend =", "always floor"),
        ('"m": "mud"', '"mm": "mud"', "legend =", "one narrow character"),
        ("    def begin", '    looks = {"@": "bleu"}\n    def begin', "looks =", "not a colour"),
        ('find("@")[0]\n', 'find("@")\n', "def begin", "unhashable state"),
        ('find("@")[0]\n', 'find("@")[0][5]\n', "[0][5]", "IndexError"),
        ('return self.find("@")[0]\n', 'a, b = self.find("@")\n', "a, b", "ValueError"),
        (YIELD, "yield move, list(cell)", "yield", "unhashable state"),
        (YIELD, "yield move.lower(), cell", "yield", "gave the move 'r'"),
        (YIELD, "yield '9,9', cell", "yield", "off the board"),
        (YIELD, "yield move, cell, 0", "yield", "gave the cost 0"),
        (YIELD, "yield move, cell, 1.5", "yield", "gave the cost 1.5"),
        (YIELD, "yield move", "yield", "not (move, state)"),
        (YIELD, "return None", "def moves", "must yield"),
        ('(state, "@")', '("@", state)', "def pieces", "not ((row, column), symbol)"),
        # These show only away from the start.
        (YIELD, "yield 'R', cell", "yield", "twice"),
        (YIELD, "yield move, cell if state[1] < 2 else [1]", "yield", "unhashable state"),
        (YIELD, "yield move if state[1] < 2 else 'go', cell", "yield", "gave the move 'go'"),
        (YIELD, "yield move, cell, 2 - state[1]", "yield", "gave the cost 0"),
        (YIELD, "yield move, cell, 1 + 0 // (state[1] - 2)", "yield", "ZeroDivisionError"),
        ('self.at(state) == "*"', "1 / (state[1] - 3) > 5", "1 / (", "ZeroDivisionError"),
        ("    def won", "    def lower_bound(self, s): return 99\n    def won", "99", "gave 99"),
        ("    def won", "    def lower_bound(self, s): pass\n    def won", "pass", "not a number"),
    ],
)
def test_a_mistake_names_its_file_and_line(tmp_path, old, new, place, cause):
    assert old in WALK
    path, text = rules_file(tmp_path, WALK.replace(old, new)), WALK.replace(old, new)
    (levels := tmp_path / "levels.toml").write_text(level_text("walk", board=["@...*"]))

    def solve():
        load_rules(path)
        Solver(load(levels)[0].puzzle).solve()

    with pytest.raises(InputError) as caught:
        solve()
    assert str(caught.value).startswith(f"{path}, line {line_with(text, place)}: ")
    assert cause in str(caught.value)


def test_a_board_that_the_rules_refuse_is_the_level_files_fault(tmp_path):
    load_rules(example_file("sokoban.py"))
    with pytest.raises(InputError, match=r"^line \d+: the board needs one keeper"):
        puzzle_of("sokoban", "$o")


def test_a_file_with_a_mistake_registers_nothing(tmp_path):
    with pytest.raises(InputError, match="taken by another class"):
        load_rules(rules_file(tmp_path, WALK + 'class Twin(Walk):\n    kind = "walk"\n'))
    with pytest.raises(InputError, match="pass that with --rules"):
        find_kind("walk")


def test_two_files_may_not_share_a_kind_but_one_may_load_twice(tmp_path):
    assert load_rules(rules_file(tmp_path)) == load_rules(rules_file(tmp_path)) == ["walk"]
    with pytest.raises(InputError, match=r"taken by .*walk\.py"):
        load_rules(rules_file(tmp_path, name="other"))


@pytest.mark.parametrize("grown", ["state + 1", "(state or 'x') * 2", "(*(state or ()), 1)"])
def test_an_endless_game_gives_up(tmp_path, grown):
    endless = f"""
    def begin(self): return 0
    def moves(self, state): yield "U", {grown}
    def won(self, state): return False
    def pieces(self, state): return []
"""
    load_rules(rules_file(tmp_path, WALK + endless))
    assert (
        Solver(puzzle_of("walk", "@")).solve(budget=Budget(states=20_000)).status is Status.GAVE_UP
    )


def test_any_symbol_survives_a_level_file_and_a_share_code(tmp_path):
    load_rules(
        rules_file(tmp_path, WALK.replace('"m": "mud"', r'''"\\": "a", '"': "b", "~": "c"'''))
    )
    levels = loads('@\\"""\n~*..\\', kind="walk")
    assert levels[0].puzzle.board == ('@\\"""', "~*..\\")
    assert loads(write_levels(levels)) == loads(write_code(levels[0])) == levels
    assert levels[0].puzzle.scene(levels[0].puzzle.start).terrain == [".....", "....."]


def test_a_level_file_cannot_name_code(tmp_path):
    path = rules_file(tmp_path, f"open({str(tmp_path / 'ran')!r}, 'w')\n{WALK}")
    for text in (
        f"rules = '{path}'\n{level_text('walk')}",
        level_text(Path(path).as_posix()),
        WALK,
    ):
        with pytest.raises(InputError):
            loads(text)
    assert not (tmp_path / "ran").exists()


def moved(puzzle, move):
    motions = puzzle.scene(puzzle.start).motions(move)
    return {(m.figure.symbol, m.origin, m.destination) for m in motions if m.is_moving}


def test_motions_are_worked_out_from_the_pieces():
    for name in ("sokoban", "eight", "robots"):
        load_rules(example_file(f"{name}.py"))
    onto_goal = {("@", (0, 0), (0, 1)), ("$", (0, 1), (0, 2))}  # the box changes its symbol
    assert moved(puzzle_of("sokoban", "@$o"), "R") == onto_goal
    assert moved(puzzle_of("eight", "123", "4.5", "678"), "L") == {("5", (1, 2), (1, 1))}
    assert moved(puzzle_of("robots", "h..h", "R.*."), "0,3:L") == {("h", (0, 3), (0, 1))}


def test_a_legend_alone_gives_looks_that_differ_without_colour(tmp_path):
    legend = {symbol: f"thing {symbol}" for symbol in "@*mabcdefghijk"}
    load_rules(rules_file(tmp_path, f"{WALK}    legend = {legend}\n"))
    figures = [piece.figure for piece in find_kind("walk").spec.pieces]
    assert all(figure.is_labelled and figure.glyph == figure.symbol for figure in figures)
    assert len({(figure.tint, figure.art) for figure in figures}) == len(legend)


@pytest.mark.parametrize("slip", ["9", "float('inf')"])
def test_a_bound_that_is_too_high_off_the_route_found_never_gives_a_wrong_par(tmp_path, slip):
    bound = f"    def lower_bound(self, s): return {slip} if s == (0, 1) else 0\n    def won"
    load_rules(rules_file(tmp_path, WALK.replace("    def won", bound)))
    with pytest.raises(InputError, match="which is 1 from a win"):
        Solver(puzzle_of("walk", "@.*", "...")).solve()


def test_a_space_in_bare_rows_is_read_or_refused(tmp_path):
    load_rules(rules_file(tmp_path, WALK))
    assert loads("  @ . *\n  . . .", kind="walk")[0].puzzle.board == ("@.*", "...")
    with pytest.raises(InputError, match=r"line 2.*has a space"):
        loads("@.*\n.. .", kind="walk")
    with pytest.raises(InputError, match=r"line 2.*only spaces"):
        loads("@#*\n   \n", kind="walk")


def test_the_generator_stops_in_time_though_one_move_never_returns(tmp_path):
    stuck = "    def moves(self, state):\n        __import__('time').sleep(600)\n"
    load_rules(rules_file(tmp_path, WALK.replace("    def moves(self, state):\n", stuck)))
    with pytest.raises(UnmetRequestError, match=r"in 0\.2 seconds"):
        generate(LevelRequest(find_kind("walk"), "1"), Budget(seconds=0.2))


def test_the_generator_tries_boards_with_few_positions_first(monkeypatch):
    load_rules(example_file("robots.py"))
    sizes = []

    def counted(*arguments):
        positions = difficulty.positions_to_score(*arguments)
        sizes.append(positions.size if positions else 0)
        return positions

    monkeypatch.setattr(examiner, "positions_to_score", counted)
    level = generate(LevelRequest(find_kind("robots"), "3"))
    assert Solver(level.puzzle).solve().cost == level.par >= 6
    assert max(sizes) < 1_500


def test_a_trace_that_a_high_bound_misleads_is_not_left_to_pass_for_right(tmp_path, fewest):
    bound = "    def lower_bound(self, s): return 9 if s == (0, 1) else 0\n    def won"
    rules = rules_file(tmp_path, WALK.replace("    def won", bound))
    flags = "--rules", rules, "--kind", "walk", "--search", "astar"
    assert "lower_bound() gave 9" in fewest("trace", "-", *flags, text="@.*\n...").err
