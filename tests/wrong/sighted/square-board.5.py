import sys
words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    n = int(next(words))
    g = [next(words) for _ in range(n)]
    total = 0
    for d in range(2 * n - 1):
        red = "".join(g[i][i + d - n + 1] for i in range(n) if 0 <= i + d - n + 1 < len(g[i]))
        blue = "".join(g[i][d - i] for i in range(n) if 0 <= d - i < len(g[i]))
        total += len(red.replace("B", " ").replace(".", " ").split())
        total += len(blue.replace("R", " ").replace(".", " ").split())
    print(total)
