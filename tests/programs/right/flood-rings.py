def build(g, n, m):
    label = [[-1] * m for _ in range(n)]
    adj, size, colour = [], [], []
    for r in range(n):
        for c in range(m):
            if label[r][c] >= 0:
                continue
            me = label[r][c] = len(adj)
            adj.append(set())
            cells = [(r, c)]
            for x, y in cells:
                for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                    if 0 <= a < n and 0 <= b < m:
                        if g[a][b] == g[r][c] and label[a][b] < 0:
                            label[a][b] = me
                            cells.append((a, b))
                        elif g[a][b] != g[r][c] and label[a][b] >= 0:
                            adj[me].add(label[a][b])
                            adj[label[a][b]].add(me)
            size.append(len(cells))
            colour.append(g[r][c])
    return adj, size, colour

def depth(adj, s):
    inner, ring, levels = set(), {s}, -1
    while ring:
        inner, ring = ring, set().union(*[adj[u] for u in ring]) - ring - inner
        levels += 1
    return levels

for _ in range(int(input())):
    n, m = map(int, input().split())
    adj, size, colour = build([input() for _ in range(n)], n, m)
    print(min(depth(adj, s) for s in range(len(adj))))
