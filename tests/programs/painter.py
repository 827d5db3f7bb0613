"""Painter, with the bug that the argument names."""
import sys

bug = sys.argv[1]


def solve(board):
    width, strokes = len(board[0]), []
    for colour, step in ("R", 1), ("B", -1):
        if bug == "swapped":
            step = -step
        for r, row in enumerate(board):
            for c, letter in enumerate(row):
                # In Python, an index of -1 is the other end of the row.
                is_inside = r > 0 and c - step < width and (c - step >= 0 or bug == "wraps-round")
                is_continued = is_inside and board[r - 1][c - step] in colour + "G"
                while bug == "endless" and is_continued and letter == "G":
                    pass
                if letter in colour + "G" and not is_continued:
                    strokes.append((colour, c - step * r))
    return len(set(strokes) if bug == "whole-diagonals" else strokes)


answers = [solve([input() for _ in range(int(input()))]) for _ in range(int(input()))]
print(*answers, sep=" " if bug == "one-line" else "\n")
