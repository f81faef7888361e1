import heapq

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def h(board, kind):
    pairs = [(cell, tile - 1) for cell, tile in enumerate(board) if tile and tile != cell + 1]
    distance = sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in pairs)
    return {"1": 0, "2": len(pairs), "3": distance}[kind]


def search(start, kind):
    queue, closed = [(0, 0, start)], set()
    while True:
        f, g, board = heapq.heappop(queue)
        if board == GOAL:
            return f"Solution depth was {g}\nNumber of nodes expanded: {len(closed)}"
        if board not in closed:
            closed.add(board)
            print(f"Expanding, with g(n) = {g} and h(n) = {f - g}")
            print(*(list(board[at : at + 3]) for at in (0, 3, 6)), sep="\n")
            blank = board.index(0)
            for cell in range(9):
                if abs(cell // 3 - blank // 3) + abs(cell % 3 - blank % 3) == 1:
                    child = tuple({0: board[cell], board[cell]: 0}.get(it, it) for it in board)
                    heapq.heappush(queue, (g + 1 + h(child, kind), g + 1, child))


while input("1. Try the example\n2. Type in your own puzzle\n0. Quit\nChoice: ") == "2":
    start = tuple(int(it) for row in (1, 2, 3) for it in input(f"Row {row}: ").split())
    kind = input(
        "Use (1) uniform cost, (2) A* by misplaced tiles, or (3) A* by Manhattan distance? "
    )
    if sum(a > b > 0 for at, a in enumerate(start) for b in start[at:]) % 2:
        print("Impossible")
    else:
        print(search(start, kind))
