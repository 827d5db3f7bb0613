import sys
sys.setrecursionlimit(10000)

def paint(x, y, old, new):
    if 0 <= x < n and 0 <= y < m and g[x][y] == old:
        g[x][y] = new
        paint(x + 1, y, old, new)
        paint(x - 1, y, old, new)
        paint(x, y + 1, old, new)
        paint(x, y - 1, old, new)

for _ in range(int(input())):
    n, m = map(int, input().split())
    g = [list(input()) for i in range(n)]
    steps = 0
    while len({c for row in g for c in row}) > 1:
        paint(0, 0, g[0][0], "X" if g[0][0] == "O" else "O")
        steps += 1
    print(steps)
