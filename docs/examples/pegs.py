from puzzles import GridRules

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Pegs(GridRules):
    """Jump pegs until few enough are left.

    A peg jumps over its neighbour into an empty cell, and that neighbour is taken.
    """

    kind = "pegs"
    legend = {"o": "peg"}
    looks = {"o": "teal ball"}
    settings = {"left": 1}

    def begin(self):
        if len(self.find("o")) <= self.settings["left"]:
            raise ValueError("the board needs more pegs (o) than are to be left")
        return frozenset(self.find("o"))

    def moves(self, pegs):
        for row, column in sorted(pegs):
            for down, right in STEPS:
                over, end = (row + down, column + right), (row + 2 * down, column + 2 * right)
                if over in pegs and end not in pegs and self.at(end) != "#":
                    yield f"{row},{column}-{end[0]},{end[1]}", pegs - {(row, column), over} | {end}

    def won(self, pegs):
        return len(pegs) <= self.settings["left"]

    def lower_bound(self, pegs):
        """A jump takes one peg."""
        return len(pegs) - self.settings["left"]

    def pieces(self, pegs):
        return [(cell, "o") for cell in pegs]
