def has(board, r, c, colour):
    # split: A green cell has both colours.
    return board[r][c] == colour or board[r][c] == "G"


def strip(board, r, c, colour):
    # strokes: Follow one stroke down, taking its colour off.
    if colour == "R":
        step = 1
        other = "B"
    else:
        step = -1
        other = "R"
    while r < len(board) and 0 <= c < len(board[0]):
        if not has(board, r, c, colour):
            break
        if board[r][c] == "G":
            board[r][c] = other
        else:
            board[r][c] = "."
        r += 1
        c += step


def solve(rows):
    board = []
    for row in rows:
        board.append(list(row))

    strokes = 0
    # scan: A colour that is still here is an upper end.
    for r in range(len(board)):
        for c in range(len(board[0])):
            for colour in ["R", "B"]:
                if has(board, r, c, colour):
                    strip(board, r, c, colour)
                    strokes += 1

    # proof: Each upper end needs a stroke of its own.
    return strokes


def main():
    for case in range(int(input())):
        rows = []
        for r in range(int(input())):
            rows.append(input().strip())
        print(solve(rows))


main()
