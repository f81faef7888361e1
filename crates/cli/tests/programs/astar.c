/* 八数码：A* 算法，曼哈顿距离 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST 400000
#define SLOTS 1000003

typedef struct { char cells[9]; int g, f, parent; char move; } Node;
static Node nodes[MOST];
static int heap[MOST], keys[SLOTS], best[SLOTS], count, size;
static char goal[9];

static int manhattan(const char *cells) {
    int sum = 0;
    for (int at = 0; at < 9; at++) {
        int home = (char *)memchr(goal, cells[at], 9) - goal;
        if (cells[at] != 0) sum += abs(at / 3 - home / 3) + abs(at % 3 - home % 3);
    }
    return sum;
}

static int *best_of(const char *cells) {
    int key = 0;
    for (int at = 0; at < 9; at++) key = key * 9 + cells[at];
    int slot = key % SLOTS;
    while (keys[slot] && keys[slot] != key) slot = (slot + 1) % SLOTS;
    if (!keys[slot]) keys[slot] = key, best[slot] = 999;
    return &best[slot];
}

static int before(int a, int b) {
    return nodes[a].f != nodes[b].f ? nodes[a].f < nodes[b].f : a > b;
}

static void push(Node node) {
    int at = size++;
    nodes[count] = node;
    for (; at && before(count, heap[(at - 1) / 2]); at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
    heap[at] = count++;
}

static int pop(void) {
    int top = heap[0], last = heap[--size], at = 0;
    for (int child; (child = 2 * at + 1) < size; at = child) {
        if (child + 1 < size && before(heap[child + 1], heap[child])) child++;
        if (!before(heap[child], last)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return top;
}

static void print_moves(int at) {
    if (nodes[at].parent < 0) return;
    print_moves(nodes[at].parent);
    printf("%c ", nodes[at].move);
}

int main() {
    Node start = {{0}, 0, 0, -1, 0};
    int tile, expanded = 0;
    printf("请输入初始状态：\n");
    for (int at = 0; at < 9; at++) scanf("%d", &tile), start.cells[at] = tile;
    printf("请输入目标状态：\n");
    for (int at = 0; at < 9; at++) scanf("%d", &tile), goal[at] = tile;
    *best_of(start.cells) = 0;
    push(start);
    while (size) {
        int at = pop();
        Node node = nodes[at];
        if (node.g > *best_of(node.cells)) continue;
        if (!memcmp(node.cells, goal, 9)) {
            printf("移动：");
            print_moves(at);
            printf("\n共 %d 步\n扩展节点数：%d\n", node.g, expanded);
            return 0;
        }
        expanded++;
        int blank = (char *)memchr(node.cells, 0, 9) - node.cells;
        int to[] = {blank > 2 ? blank - 3 : -1, blank < 6 ? blank + 3 : -1,
                    blank % 3 ? blank - 1 : -1, blank % 3 < 2 ? blank + 1 : -1};
        for (int way = 0; way < 4; way++) {
            if (to[way] < 0) continue;
            Node child = node;
            child.cells[blank] = child.cells[to[way]];
            child.cells[to[way]] = 0;
            child.g++, child.parent = at, child.move = "UDLR"[way];
            if (child.g >= *best_of(child.cells)) continue;
            *best_of(child.cells) = child.g;
            child.f = child.g + manhattan(child.cells);
            push(child);
        }
    }
    printf("无解\n");
    return 1;
}
