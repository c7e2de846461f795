from puzzles import GridRules

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class Sokoban(GridRules):
    """Push every box onto a goal.

    You can push one box at a time, and can never pull.
    """

    kind = "sokoban"
    legend = {"@": "keeper", "$": "box", "o": "goal", "*": "box on a goal"}
    looks = {"@": "blue disc", "$": "orange block ×", "o": "green ring", "*": "green block ✓"}

    def begin(self):
        if len(self.find("@")) != 1:
            raise ValueError("the board needs one keeper (@)")
        boxes, self.goals = frozenset(self.find("$*")), frozenset(self.find("o*"))
        if not boxes or len(boxes) != len(self.goals):
            raise ValueError("the board needs boxes ($), and a goal (o) for each")
        return self.find("@")[0], boxes

    def moves(self, state):
        (row, column), boxes = state
        for move, (down, right) in STEPS.items():
            cell = row + down, column + right
            if cell in boxes:
                beyond = row + 2 * down, column + 2 * right
                if self.at(beyond) != "#" and beyond not in boxes:
                    yield move, (cell, boxes - {cell} | {beyond})
            elif self.at(cell) != "#":
                yield move, (cell, boxes)

    def won(self, state):
        return state[1] == self.goals

    def pieces(self, state):
        keeper, boxes = state
        yield from ((cell, "o") for cell in self.goals)
        yield from ((cell, "*" if cell in self.goals else "$") for cell in boxes)
        yield keeper, "@"
