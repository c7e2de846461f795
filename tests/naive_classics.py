"""Plain searches for boxes and blocks, which share no code with the rules."""

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def cells(board, symbols):
    return {(r, c) for r, row in enumerate(board) for c, each in enumerate(row) if each in symbols}


def shortest(start, after, is_won):
    layer, seen, cost = [start], {start}, 0
    while layer:
        if any(map(is_won, layer)):
            return cost
        layer = {each for state in layer for each in after(state)} - seen
        seen |= layer
        cost += 1
    return None


def boxes(board):
    floor, goals = cells(board, ".@$o*+"), cells(board, "o*+")

    def after(state):
        (row, column), crates = state
        for down, right in STEPS:
            there, beyond = (row + down, column + right), (row + 2 * down, column + 2 * right)
            if there in floor - crates:
                yield there, crates
            elif there in crates and beyond in floor - crates:
                yield there, crates - {there} | {beyond}

    start = min(cells(board, "@+")), frozenset(cells(board, "$*"))
    return shortest(start, after, lambda state: state[1] == goals)


def blocks(board, goal=None, lanes=False):
    """A state is a set of blocks, each its cells with its symbol if a win depends on that."""
    symbols = set("".join(board)) - set(".#")
    floor = cells(board, symbols | {"."})
    named = set("".join(goal)) - set(".#") if goal else {"A"}

    def after(state):
        for block in state:
            name, body = block
            free = floor.difference(*(other for _, other in state - {block}))
            is_across = len({row for row, _ in body}) == 1
            reached = [body]
            for place in reached:
                for down, right in STEPS:
                    moved = frozenset((row + down, column + right) for row, column in place)
                    is_allowed = not lanes or is_across == (down == 0)
                    if is_allowed and moved <= free and moved not in reached:
                        reached.append(moved)
                        yield state - {block} | {(name, moved)}

    def is_won(state):
        if goal:
            return all((name, frozenset(cells(goal, name))) in state for name in named)
        return any(column == len(board[0]) - 1 for _, column in dict(state)["A"])

    start = {(each if each in named else "", frozenset(cells(board, each))) for each in symbols}
    return shortest(frozenset(start), after, is_won)
