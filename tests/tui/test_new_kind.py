"""A kind from outside needs nothing but its record."""

import json
from dataclasses import dataclass

import pytest

from puzzles import Outcome, Puzzle, Step, load, registry
from puzzles.grids.board import board_field, only_cell_with
from puzzles.grids.notation import HEADINGS, parse_directions
from puzzles.kind import Kind
from puzzles.scene import Figure, GridMove, GridScene, Motion, Piece, Shape, Tint
from puzzles.spec import GridSpec, PieceSpec
from tests.samples import level_text
from tests.tui.driver import running

ANT = Figure("ant", "a", "a", Tint.RED, Shape.DISC)


@dataclass(frozen=True)
class Ant(Puzzle):
    kind, goal, state_bound = "ant", "Walk to the top left.", 100

    board: tuple[str, ...]

    @property
    def start(self):
        return only_cell_with(self.board, "a", "ant")

    def steps(self, state):
        cells = {move: (state[0] + r, state[1] + c) for move, (r, c) in HEADINGS.items()}
        inside = range(len(self.board)), range(len(self.board[0]))
        return [
            Step(move, 1, (r, c))
            for move, (r, c) in cells.items()
            if any(state) and r in inside[0] and c in inside[1] and self.board[r][c] != "#"
        ]

    def outcome(self, state):
        return Outcome.PLAYING if any(state) else Outcome.WON

    def scene(self, state):
        motions = {step.move: (Motion(ANT, state, step.state),) for step in self.steps(state)}
        moves = tuple(GridMove(m, heading, motions.get(m, ())) for m, heading in HEADINGS.items())
        size = len(self.board), len(self.board[0])
        return GridScene(*size, self.board, (), (Piece(ANT, state),), moves)

    def parse_moves(self, word):
        return parse_directions(word)

    def describe(self, move):
        return move

    def why_illegal(self, state, move):
        return "it can't go there"

    def whereabouts(self, state):
        return [state]


@pytest.fixture(autouse=True)
def ant(tmp_path):
    (pack := tmp_path / "ants.toml").write_text(level_text("ant", board=["..", "#a"]))
    registry.register(
        Kind(
            name="ant",
            title="Ant",
            summary="Go home.",
            rules=("It walks.",),
            keys=("board",),
            from_fields=lambda fields: Ant(fields.board()),
            to_fields=board_field,
            spec=GridSpec((PieceSpec(ANT),), 10),
            levels=str(pack),
        )
    )


def test_the_commands_know_it(fewest):
    assert "ant/01     Case 1              par ?" in fewest("levels").out
    assert json.loads(fewest("hint", "ant/01", "--json").out)["remaining"] == 2
    assert fewest("solve", "ant", "--judge") == (0, "2\n", "")
    assert load(fewest("convert", "ant", "--to", "code").out.strip()) == load("ant")
    for arguments in (("convert", "ant", "--to", "judge"), ("stress", "ant", "--", "true")):
        assert fewest(*arguments).status == 2


async def test_it_lists_plays_hints_and_edits():
    async with running() as app:
        await app.click_text("Mine")
        await app.press("end")
        assert "Go home." in app.text
        await app.click_text("Ant")
        await app.press("enter", *"iii")
        await app.until("go U")
        await app.press("up", "left")
        await app.until("right on par")
        await app.press("e", "up", "a")
        await app.until("Par 1")
        assert "f3 Impact" in app.text
        await app.press("f3")
        await app.until("Impact:")
