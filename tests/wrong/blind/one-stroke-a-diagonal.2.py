import sys
def main():
    data = sys.stdin.read().split()
    pos = 1
    for case in range(int(data[0])):
        n = int(data[pos])
        grid = data[pos + 1:pos + 1 + n]
        pos += n + 1
        reds, blues = set(), set()
        for y, row in enumerate(grid):
            for x, ch in enumerate(row):
                if ch in "RG":
                    reds.add(y - x)
                if ch in "BG":
                    blues.add(y + x)
        print(len(reds) + len(blues))
main()
