import heapq
import sys

s = "".join(sys.stdin.readline().split())
t = s.replace("x", "")
if sum(a > b for i, a in enumerate(t) for b in t[i:]) % 2:
    print("unsolvable")
    sys.exit()
q, d = [(0, s, "")], {s: 0}
while q[0][1] != "12345678x":
    _, s, p = heapq.heappop(q)
    k = s.index("x")
    for c, n, ok in (
        ("u", k - 3, k > 2),
        ("r", k + 1, k % 3 < 2),
        ("d", k + 3, k < 6),
        ("l", k - 1, k % 3),
    ):
        if ok:
            t = s.replace("x", "#").replace(s[n], "x").replace("#", s[n])
            if len(p) + 1 < d.get(t, 99):
                d[t] = len(p) + 1
                w = [(i, int(v) - 1) for i, v in enumerate(t) if v != "x"]
                h = sum(abs(i // 3 - j // 3) + abs(i % 3 - j % 3) for i, j in w)
                heapq.heappush(q, (d[t] + h, t, p + c))
print(q[0][2])
