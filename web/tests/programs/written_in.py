import heapq
import time

# Another to try: 1 2 3 4 5 6 7 0 8
initial_state = [[2, 8, 3], [1, 6, 4], [7, None, 5]]
goal_state = [
    [1, 2, 3],
    [8, None, 4],
    [7, 6, 5],
]

first, last = (tuple(x or 0 for row in it for x in row) for it in (initial_state, goal_state))
odd = [sum(a > b > 0 for i, a in enumerate(it) for b in it[i:]) % 2 for it in (first, last)]
frontier, seen = [(0, 0, first, "")] if odd[0] == odd[1] else [], set()
while frontier:
    f, minus_g, board, moves = heapq.heappop(frontier)
    if board in seen:
        continue
    seen.add(board)
    print("expand", board)
    if board == last:
        time.sleep(60)
        print("The tiles move:", moves)
        break
    blank = board.index(0)
    for letter, cell in zip("DURL", (blank - 3, blank + 3, blank - 1, blank + 1), strict=True):
        if 0 <= cell < 9 and (cell // 3 == blank // 3 or cell % 3 == blank % 3):
            child = list(board)
            child[blank], child[cell] = child[cell], 0
            homes = [(i, last.index(x)) for i, x in enumerate(child) if x]
            h = sum(abs(i // 3 - j // 3) + abs(i % 3 - j % 3) for i, j in homes)
            heapq.heappush(frontier, (1 - minus_g + h, minus_g - 1, tuple(child), moves + letter))
else:
    print("This puzzle cannot be solved.")
