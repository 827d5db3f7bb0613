import sys


# split: A green cell has both colours.
def has(cell, colour):
    return cell in (colour, "G")


# strokes: Follow one stroke down, taking its colour off.
def strip(board, r, c, colour):
    step, other = (1, "B") if colour == "R" else (-1, "R")
    while r < len(board) and 0 <= c < len(board[r]):
        if not has(board[r][c], colour):
            break
        board[r][c] = other if board[r][c] == "G" else "."
        r, c = r + 1, c + step


def solve(board):
    # scan: A colour that is still here is an upper end.
    strokes = 0
    for r, row in enumerate(board):
        for c in range(len(row)):
            for colour in "RB":
                if has(row[c], colour):
                    strip(board, r, c, colour)
                    strokes += 1

    # proof: Each upper end needs a stroke of its own.
    return strokes


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    rows = int(next(words))
    print(solve([list(next(words)) for _ in range(rows)]))
