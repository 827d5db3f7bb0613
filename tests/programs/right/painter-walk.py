for _ in range(int(input())):
    n = int(input())
    g = [input().strip() for _ in range(n)]
    m = len(g[0])
    strokes = 0
    for letter, step in ("R", 1), ("B", -1):
        seen = set()
        for i in range(n):
            for j in range(m):
                if g[i][j] in letter + "G" and (i, j) not in seen:
                    strokes += 1
                    x, y = i, j
                    while x < n and 0 <= y < m and g[x][y] in letter + "G":
                        seen.add((x, y))
                        x, y = x + 1, y + step
    print(strokes)
