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
    nb = {find(p): set() for p in range(h * w)}
    for a, b in pairs:
        if s[a] != s[b]:
            nb[find(a)].add(find(b))
            nb[find(b)].add(find(a))
    def rings(v):
        seen, front, k = {v}, {v}, 0
        while len(seen) < len(nb):
            front = {y for x in front for y in nb[x]} - seen
            seen |= front
            k += 1
        return k
    return rings(find(0))
for _ in range(int(next(tok))):
    print(solve())
