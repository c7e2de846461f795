import pytest

from puzzles import Game, IllegalMoveError, InputError, Outcome, loads


def game_of(text, *moves):
    level = loads(text)[0]
    game = Game(level.puzzle, level.limit)
    for move in moves:
        game.play(move)
    return game


def legal(game):
    return {step.move: step.cost for step in game.puzzle.steps(game.state)}


@pytest.mark.parametrize(
    ("board", "moves", "outcome"),
    [
        ("oo", "L", "won"),
        ("oo", "U", "lost"),
        ("@o", "R", "won"),
        ("@o", "L", "lost"),
        ("ooo", "L", "playing"),
        ("ooo", "LL", "won"),
        ("#oo.", "LRRR", "lost"),  # stacked coins still count as two
        ("#@o.", "LRRR", "lost"),
    ],
)
def test_coins(board, moves, outcome):
    assert game_of(board, *moves).outcome == outcome


def test_a_press_that_changes_nothing_is_not_a_move():
    game = game_of("#o.\n#o.")
    assert "L" not in legal(game)
    with pytest.raises(IllegalMoveError, match="no coin can move left"):
        game.play("L")


def test_the_knight_jumps_over_blocks_but_never_onto_one():
    assert legal(game_of("N#.\n###\n#.X")) == {"2,1": 1}


def test_chess_names_work_only_on_a_chess_board():
    assert game_of("a1 h8", "b3").moves == ["5,1"]
    with pytest.raises(InputError):
        game_of("1\n9\n0 0\n1 2", "b3")


def test_a_road_between_two_sprung_traps_points_as_built():
    maze = "4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3]"
    assert legal(game_of(maze, "2")) == {"1": 1, "3": 1}
    assert legal(game_of(maze, "2", "3")) == {"2": 1}
    assert game_of(maze, "2", "3", "2", "4").outcome is Outcome.WON


def test_parallel_roads_cost_the_cheapest_that_now_leads_there():
    maze = "3, 1, 3, [[1, 2, 5], [1, 2, 3], [2, 1, 1]], [2]"
    assert legal(game_of(maze)) == {"2": 3}
    assert legal(game_of(maze, "2", "1")) == {"2": 1}


def test_starting_in_a_trap_springs_nothing_and_a_dead_end_loses():
    game = game_of("3, 1, 3, [[1, 2, 1]], [1]", "2")
    assert game.outcome is Outcome.LOST


def test_the_limit_is_inclusive_and_play_goes_on_past_it():
    puzzle = loads("o..o..")[0].puzzle
    for limit, outcomes in ((3, ["playing", "playing", "won"]), (2, ["playing", "lost", "lost"])):
        game = Game(puzzle, limit)
        assert [game.play("R") and game.outcome for _ in range(3)] == outcomes


def test_undo_redo_and_a_restart_that_can_be_undone():
    game = game_of("a1 h8", "b3", "c5")
    assert game.restart()
    assert (game.moves, game.spent) == ([], 0)
    assert game.undo()
    assert game.moves == ["5,1", "3,2"]
    game.undo()
    assert game.redo()
    game.undo()
    game.play("d4")
    assert not game.redo()
    assert game.moves == ["5,1", "4,3"]
