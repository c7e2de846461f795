from puzzles import GridRules

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class Tumble(GridRules):
    """Stand the pillar on the ring.

    An arrow tips the pillar over, rolls it, or stands it up. It needs floor under all of it.
    """

    kind = "tumble"
    legend = {"P": "pillar", "o": "ring"}
    looks = {"P": "orange block P", "o": "green ring"}
    settings = {"height": 2}

    def begin(self):
        """A state is the cells that the pillar covers."""
        if len(self.find("P")) != 1 or len(self.find("o")) != 1 or self.settings["height"] < 2:
            raise ValueError("it needs one pillar (P), one ring (o), and a height of 2 or more")
        return tuple(self.find("P"))

    def moves(self, cells):
        for move, (down, right) in STEPS.items():
            ahead = {(row + down, column + right) for row, column in cells} - set(cells)
            if len(cells) == 1:
                [(row, column)] = cells
                reach = range(1, self.settings["height"] + 1)
                ahead = {(row + n * down, column + n * right) for n in reach}
            if all(self.at(cell) != "#" for cell in ahead):
                yield move, tuple(sorted(ahead))

    def won(self, cells):
        return list(cells) == self.find("o")

    def pieces(self, cells):
        return [(self.find("o")[0], "o"), (cells, "P")]

    def name(self, cells):
        return f"{'upright' if len(cells) == 1 else 'flat'} at {cells[0][0]},{cells[0][1]}"
