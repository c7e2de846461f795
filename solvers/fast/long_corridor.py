"""When a search by layers should hand over to the compiled search."""

_LEAST_DEPTH = 500  # layers, after which their width says something
_OPEN_GROUND = 0.1  # of the depth; in the open, layers grow to be wider than that on average
_LAYERS_TO_LOAD = 10_000  # that take as long as loading scipy
_NODES_A_LAYER = 750  # of plain ground, that the compiled search visits in the time of one


def is_long_corridor(depth: int, visited: int, nodes: int, slowness: float = 1) -> bool:
    """Whether layers of the width so far would take longer than a table of all the nodes.

    `slowness` is the time of that table, against one of plain ground.
    """
    if depth <= _LEAST_DEPTH:
        return False
    width = visited / depth
    layers_to_buy = _LAYERS_TO_LOAD + slowness * nodes / _NODES_A_LAYER
    return width < _OPEN_GROUND * depth and (nodes - visited) / width > layers_to_buy
