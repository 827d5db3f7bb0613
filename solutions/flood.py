import sys
from collections import deque


def cost(touching, start):
    # layers: The start is layer 0, and the rest are unseen.
    layer = {start: 0}

    # bfs: Each region passes through the queue once.
    waiting = deque([start])
    while waiting:
        region = waiting.popleft()
        for other in touching[region]:
            if other not in layer:
                layer[other] = layer[region] + 1
                waiting.append(other)

    # flips: Each flip swallows one layer.
    return layer[region]


def solve(board):
    colour = {(r, c): letter for r, row in enumerate(board)
              for c, letter in enumerate(row)}

    def around(r, c):
        near = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
        return [cell for cell in near if cell in colour]

    # fill regions: A cell with no label starts a region.
    label = {}
    count = 0
    for first in colour:
        if first not in label:
            label[first] = count
            cells = [first]
            for cell in cells:
                for other in around(*cell):
                    same = colour[other] == colour[first]
                    if same and other not in label:
                        label[other] = count
                        cells.append(other)
            count += 1

    # graph: Look at each pair of neighbouring cells.
    touching = [set() for _ in range(count)]
    for cell in colour:
        for other in around(*cell):
            if label[other] != label[cell]:
                touching[label[cell]].add(label[other])

    # search: Try every start, and keep the cheapest.
    radius = min(cost(touching, s) for s in range(count))

    # limit proof: No mix of flips beats the radius.
    return radius


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    rows, cols = int(next(words)), int(next(words))
    print(solve([next(words) for _ in range(rows)]))
