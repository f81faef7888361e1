from heapq import heappop, heappush

NEIGHBOURS = [
    [j for j in range(9) if abs(i // 3 - j // 3) + abs(i % 3 - j % 3) == 1] for i in range(9)
]


def h(state, goal):
    pairs = ((i, goal.index(tile)) for i, tile in enumerate(state) if tile != "0")
    return sum(abs(i // 3 - j // 3) + abs(i % 3 - j % 3) for i, j in pairs)


def solve(start, goal):
    """It has no test of parity, so it exhausts an unsolvable puzzle."""
    heap, parents = [(0, 0, start, None)], {}
    while heap:
        _, g, state, parent = heappop(heap)
        if state in parents:
            continue
        parents[state] = parent
        if state == goal:
            path = [state]
            while parents[path[-1]]:
                path.append(parents[path[-1]])
            return path[::-1], len(parents)
        for cell in NEIGHBOURS[state.index("0")]:
            child = state.translate(str.maketrans("0" + state[cell], state[cell] + "0"))
            if child not in parents:
                heappush(heap, (g + 1 + h(child, goal), g + 1, child, state))
    return None, len(parents)


if __name__ == "__main__":
    path, count = solve("867254301", "123456780")
    print(len(path) - 1, count)
