def fill(board, label, row, col, region):
    # fill regions: Give all of a region one label.
    label[row][col] = region
    cells = [[row, col]]
    while len(cells) > 0:
        r, c = cells.pop(0)
        for y, x in [[r-1, c], [r, c-1], [r, c+1], [r+1, c]]:
            if 0 <= y < len(board) and 0 <= x < len(board[0]):
                alike = board[y][x] == board[row][col]
                if alike and label[y][x] == -1:
                    label[y][x] = region
                    cells.append([y, x])


def join(touching, a, b):
    # graph: Join two regions that touch.
    if a != b and b not in touching[a]:
        touching[a].append(b)
        touching[b].append(a)


def cost(touching, start):
    # layers: The start is layer 0, and the rest are unseen.
    layer = [-1] * len(touching)
    layer[start] = 0

    # bfs: Each region passes through the queue once.
    queue = [start]
    while len(queue) > 0:
        region = queue.pop(0)
        for neighbour in touching[region]:
            if layer[neighbour] == -1:
                layer[neighbour] = layer[region] + 1
                queue.append(neighbour)

    # flips: Each flip swallows one layer.
    return max(layer)


def solve(board):
    rows = len(board)
    cols = len(board[0])

    # regions: A cell with no label starts a region.
    label = []
    for r in range(rows):
        label.append([-1] * cols)
    regions = 0
    for r in range(rows):
        for c in range(cols):
            if label[r][c] == -1:
                fill(board, label, r, c, regions)
                regions += 1

    # graph: Look at each pair of neighbouring cells.
    touching = []
    for region in range(regions):
        touching.append([])
    for r in range(rows):
        for c in range(cols):
            if r > 0:
                join(touching, label[r][c], label[r - 1][c])
            if c > 0:
                join(touching, label[r][c], label[r][c - 1])

    radius = regions
    # search: Try every start, and keep the cheapest.
    for start in range(regions):
        radius = min(radius, cost(touching, start))

    # limit proof: No mix of flips beats the radius.
    return radius


def main():
    for case in range(int(input())):
        rows = int(input().split()[0])
        board = []
        for r in range(rows):
            board.append(input().strip())
        print(solve(board))


main()
