import heapq
import random
from dataclasses import dataclass, field

import numpy as np


@dataclass(order=True)
class Node:
    f: int
    luck: float
    g: int = field(compare=False)
    board: np.ndarray = field(compare=False)


def ask(prompt):
    return np.array([int(it) for it in input(prompt).split(",")]).reshape(3, 3)


def is_odd(board):
    tiles = board[board > 0]
    return np.triu(tiles[:, None] > tiles).sum() % 2


goal = ask("Enter the goal state, with commas: ")
start = ask("Enter the initial state, with commas: ")
homes = np.argsort(goal, axis=None)
cells = np.arange(9)
cost = abs(homes[:, None] // 3 - cells // 3) + abs(homes[:, None] % 3 - cells % 3)
cost[0] = 0
if is_odd(start) != is_odd(goal):
    raise SystemExit("No solution exists")
frontier, closed = [Node(0, 0, 0, start.ravel())], set()
while (node := heapq.heappop(frontier)).board.tobytes() != goal.tobytes():
    if node.board.tobytes() not in closed:
        closed.add(node.board.tobytes())
        blank = int(node.board.argmin())
        for cell in range(9):
            if abs(cell // 3 - blank // 3) + abs(cell % 3 - blank % 3) == 1:
                board = node.board.copy()
                board[blank], board[cell] = board[cell], 0
                f = node.g + 1 + int(cost[board, cells].sum())
                heapq.heappush(frontier, Node(f, random.random(), node.g + 1, board))
print(f"Solved in {node.g} moves after expanding {len(closed)} nodes.")
