from puzzles import GridRules

SOLVED = "12345678."
# An arrow slides a tile that way, so the gap goes the other way.
GAP_STEPS = {"U": (1, 0), "D": (-1, 0), "L": (0, 1), "R": (0, -1)}


def distance(one, other):
    return abs(one // 3 - other // 3) + abs(one % 3 - other % 3)


# For each place, how far each tile there is from home.
FROM_HOME = [{tile: distance(at, SOLVED.index(tile)) for tile in "12345678"} for at in range(9)]


class Eight(GridRules):
    """Slide the tiles into order, with the gap last.

    An arrow slides a tile into the gap. So does a click on that tile.
    """

    kind = "eight"
    legend = dict.fromkeys("12345678", "tile")

    def begin(self):
        """A state is the nine places, in reading order."""
        tiles = "".join(self.board)
        if len(self.board) != 3 or sorted(tiles) != sorted(SOLVED):
            raise ValueError("the board must be 3x3, with each tile from 1 to 8 and one gap")
        return tiles

    def moves(self, tiles):
        row, column = divmod(tiles.index("."), 3)
        for move, (down, right) in GAP_STEPS.items():
            if 0 <= row + down < 3 and 0 <= column + right < 3:
                tile = tiles[3 * (row + down) + column + right]
                yield move, tiles.replace(tile, "?").replace(".", tile).replace("?", ".")

    def won(self, tiles):
        return tiles == SOLVED

    def lower_bound(self, tiles):
        """A move brings one tile one step nearer home, at best."""
        return sum(FROM_HOME[at].get(tile, 0) for at, tile in enumerate(tiles))

    def pieces(self, tiles):
        return [(divmod(at, 3), tile) for at, tile in enumerate(tiles) if tile != "."]
