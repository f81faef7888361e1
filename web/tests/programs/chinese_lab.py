"""八数码问题。示例：2 8 3 1 6 4 7 0 5"""

from queue import PriorityQueue


class Node:
    def __init__(self, state, parent, target):
        self.state, self.parent = state, parent
        self.g = parent.g + 1 if parent else 0
        places = {target[i][j]: (i, j) for i in range(3) for j in range(3)}
        self.f = self.g
        for i in range(3):
            for j in range(3):
                if state[i][j]:
                    x, y = places[state[i][j]]
                    self.f += abs(i - x) + abs(j - y)

    def __lt__(self, other):
        return self.f < other.f


def read(title):
    while True:
        try:
            print(f"请输入{title}（每行三个数）：")
            rows = [[int(x) for x in input().split()] for _ in range(3)]
            assert sorted(x for row in rows for x in row) == list(range(9))
            assert all(len(row) == 3 for row in rows)
            return rows
        except:  # noqa: E722
            print("输入有误")


def inversions(state):
    tiles = [x for row in state for x in row if x]
    return sum(tiles[j] > tiles[i] for i in range(8) for j in range(i))


def main():
    start, target = read("初始状态"), read("目标状态")
    if (inversions(start) + inversions(target)) % 2:
        print("该问题无解！")
        return
    open_list, closed, generated = PriorityQueue(), set(), 0
    open_list.put(Node(start, None, target))
    while (node := open_list.get()).state != target:
        if str(node.state) in closed:
            continue
        closed.add(str(node.state))
        i, j = next((i, j) for i in range(3) for j in range(3) if node.state[i][j] == 0)
        for x, y in ((i, j - 1), (i - 1, j), (i, j + 1), (i + 1, j)):
            if 0 <= x < 3 and 0 <= y < 3:
                state = [row[:] for row in node.state]
                state[i][j], state[x][y] = state[x][y], 0
                if str(state) not in closed:
                    generated += 1
                    open_list.put(Node(state, node, target))
    path = []
    while node:
        path.insert(0, node.state)
        node = node.parent
    for step, state in enumerate(path):
        print(f"第{step}步")
        for row in state:
            print(*row)
    print(f"共 {len(path) - 1} 步，扩展节点数：{len(closed)}，生成节点数：{generated}")
    input("按回车键退出")


main()
