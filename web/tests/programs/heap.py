import heapq


def successors(board):
    blank = board.index(0)
    row, col = divmod(blank, 3)
    for name, step, is_free in (
        ("Up", -3, row > 0),
        ("Down", 3, row < 2),
        ("Left", -1, col > 0),
        ("Right", 1, col < 2),
    ):
        if is_free:
            cells = list(board)
            cells[blank], cells[blank + step] = cells[blank + step], 0
            yield name, tuple(cells)


def manhattan(board, goal):
    total = 0
    for cell, tile in enumerate(board):
        if tile != 0:
            home = goal.index(tile)
            total += abs(cell // 3 - home // 3) + abs(cell % 3 - home % 3)
    return total


def parity(board):
    tiles = [tile for tile in board if tile]
    return sum(a > b for at, a in enumerate(tiles) for b in tiles[at:]) % 2


def astar(start, goal):
    if parity(start) != parity(goal):
        return None, 0
    frontier, best, expanded, serial = [(0, 0, 0, start, [])], {start: 0}, 0, 0
    while frontier:
        _, _, g, board, moves = heapq.heappop(frontier)
        if board == goal:
            return moves, expanded
        if g > best[board]:
            continue
        expanded += 1
        for name, child in successors(board):
            if g + 1 < best.get(child, 99999):
                best[child], serial = g + 1, serial + 1
                f = g + 1 + manhattan(child, goal)
                heapq.heappush(frontier, (f, serial, g + 1, child, [*moves, name]))
    return None, expanded


start = tuple(map(int, input().split()))
goal = tuple(map(int, input().split()))
moves, expanded = astar(start, goal)
if moves is None:
    print("No solution")
else:
    print("Moves:", " ".join(moves))
    print("Nodes expanded:", expanded)
