import heapq


def successors(board):
    at = board.index(0)
    for step in (1, 3, -1, -3):
        to = at + step
        if 0 <= to < 9 and (abs(step) == 3 or to // 3 == at // 3):
            cells = list(board)
            cells[at], cells[to] = cells[to], cells[at]
            yield tuple(cells)


def is_goal(board, goal):
    return board == goal


def bfs(start, goal):
    waiting, parents = [(start, 0)], {start: None}
    while waiting:
        board, depth = waiting.pop(0)
        if is_goal(board, goal):
            return depth
        for child in successors(board):
            if child not in parents:
                parents[child] = board
                waiting.append((child, depth + 1))


def path_to(board, parents):
    return () if board is None else (*path_to(parents[board], parents), list(board))


def h(board, goal):
    places = [(board.index(tile), goal.index(tile)) for tile in range(1, 9)]
    return sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in places)


def astar(start, goal):
    heap, best, parents = [(0, 0, start)], {start: 0}, {start: None}
    while heap:
        _, _, board = heapq.heappop(heap)
        if is_goal(board, goal):
            return path_to(board, parents)
        g = best[board] + 1
        for child in successors(board):
            if child not in best:
                best[child], parents[child] = g, board
                heapq.heappush(heap, (g + h(child, goal), -g, child))


def solvable(start, goal):
    order = [goal.index(tile) for tile in start if tile]
    return sum(a > b for at, a in enumerate(order) for b in order[at:]) % 2 == 0
