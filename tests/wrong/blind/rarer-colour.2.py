import sys
tok = iter(sys.stdin.read().split())
def solve():
    h, w = int(next(tok)), int(next(tok))
    s = "".join(next(tok) for _ in range(h))
    par = list(range(h * w))
    def find(x):
        while par[x] != x:
            par[x] = par[par[x]]
            x = par[x]
        return x
    pairs = [(p, p + 1) for p in range(h * w) if p % w < w - 1]
    pairs += [(p, p + w) for p in range(h * w - w)]
    for a, b in pairs:
        if s[a] == s[b]:
            par[find(a)] = find(b)
    colours = [s[p] for p in range(h * w) if find(p) == p]
    return min(colours.count("X"), colours.count("O"))
for _ in range(int(next(tok))):
    print(solve())
