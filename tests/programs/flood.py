"""Flood, with the bug that the argument names."""
import sys

bug = sys.argv[1]


def solve(board):
    label, touching = {}, []

    def fill(r, c):
        label[r, c] = len(touching) - 1
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if not (0 <= y < len(board) and 0 <= x < len(board[0])):
                continue
            if (y, x) not in label:
                if board[y][x] == board[r][c]:
                    fill(y, x)
            elif board[y][x] != board[r][c]:
                touching[-1].add(label[y, x])
                touching[label[y, x]].add(label[r, c])

    colours = []
    for r, row in enumerate(board):
        for c, letter in enumerate(row):
            if (r, c) not in label:
                touching.append(set())
                colours.append(letter)
                fill(r, c)
    if bug == "rarer-colour":
        return min(colours.count("X"), colours.count("O"))

    def cost(start):
        seen, layer, flips = {start}, {start}, 0
        while layer := set().union(*(touching[region] for region in layer)) - seen:
            seen |= layer
            flips += 1
        return flips

    return cost(0) if bug == "top-left" else min(map(cost, range(len(touching))))


if bug != "deep-recursion":
    sys.setrecursionlimit(5000)
for _ in range(int(input())):
    rows = int(input().split()[0])
    print(solve([input() for _ in range(rows)]))
