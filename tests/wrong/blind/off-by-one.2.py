from collections import deque
def far(adj, s):
    dist = {s: 1}
    q = deque([s])
    while q:
        u = q.popleft()
        for v in adj[u]:
            if v not in dist:
                dist[v] = dist[u] + 1
                q.append(v)
    return dist[u]
for _ in range(int(input())):
    n, m = map(int, input().split())
    g = [input().strip() for i in range(n)]
    lab, adj, size = {}, [], []
    for i in range(n):
        for j in range(m):
            if (i, j) in lab:
                continue
            k = lab[i, j] = len(adj)
            adj.append(set())
            cells = [(i, j)]
            for x, y in cells:
                for a, b in ((x+1, y), (x-1, y), (x, y+1), (x, y-1)):
                    if 0 <= a < n and 0 <= b < m:
                        if g[a][b] != g[x][y]:
                            if (a, b) in lab:
                                adj[k].add(lab[a, b])
                                adj[lab[a, b]].add(k)
                        elif (a, b) not in lab:
                            lab[a, b] = k
                            cells.append((a, b))
            size.append(len(cells))
    print(min(far(adj, s) for s in range(len(adj))))
