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
                    reds.add((y, x))
                elif ch in "BG":
                    blues.add((y, x))
        a = sum((y + 1, x + 1) not in reds for y, x in reds)
        b = sum((y + 1, x - 1) not in blues for y, x in blues)
        print(a + b)
main()
