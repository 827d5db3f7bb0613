# The recursion is also too deep for a large board.
def spread(r, c):
    mine.add((r, c))
    for p in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if p in cell and p not in mine:
            if cell[p] == cell[r, c]:
                spread(*p)
            else:
                border.append(p)

for t in range(int(input())):
    rows = [input() for _ in range(int(input().split()[0]))]
    cell = {(r, c): v for r, row in enumerate(rows) for c, v in enumerate(row)}
    mine, border, flips = set(), [(0, 0)], -1
    while len(mine) < len(cell):
        now, border = border, []
        for p in now:
            if p not in mine:
                spread(*p)
        flips += 1
    print(flips)
