# %TASK%
# %BOARD%

Board = tuple[int, ...]


# %SOLVE%
def solve(start: Board, goal: Board) -> tuple[str | None, int]:
    raise NotImplementedError


def read_board() -> Board:
    cells: list[int] = []
    while len(cells) < 9:
        cells += [int(symbol) for symbol in input() if symbol.isdigit()]
    return tuple(cells)


start = read_board()
goal = read_board()
moves, expanded = solve(start, goal)
if moves is None:
    print("No solution")
else:
    print("Moves:", moves)
    print("Length:", len(moves))
    print("Nodes expanded:", expanded)
