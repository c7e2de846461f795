from puzzles import GridRules

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class Robots(GridRules):
    """Stop the red robot on the star.

    Pick a robot and send it off. It slides until a wall, the edge or another robot stops it.
    """

    kind = "robots"
    legend = {"R": "red robot", "h": "helper", "*": "star"}
    looks = {"R": "red disc", "h": "blue block", "*": "gold star"}

    def begin(self):
        """The helpers are all alike, so a set of them makes fewer states than a tuple."""
        if len(self.find("R")) != 1 or len(self.find("*")) != 1:
            raise ValueError("the board needs one red robot (R) and one star (*)")
        return self.find("R")[0], frozenset(self.find("h"))

    def moves(self, state):
        red, helpers = state
        robots = helpers | {red}
        for robot in sorted(robots):
            for way, step in STEPS.items():
                end = self.slide(robot, step, robots)
                after = (end, helpers) if robot == red else (red, helpers - {robot} | {end})
                yield f"{robot[0]},{robot[1]}:{way}", after  # ignored if it goes nowhere

    def slide(self, cell, step, robots):
        while True:
            ahead = cell[0] + step[0], cell[1] + step[1]
            if self.at(ahead) == "#" or ahead in robots:
                return cell
            cell = ahead

    def won(self, state):
        return self.at(state[0]) == "*"

    def pieces(self, state):
        red, helpers = state
        return [(self.find("*")[0], "*"), *((cell, "h") for cell in helpers), (red, "R")]
