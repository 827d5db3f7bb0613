import re
from collections import defaultdict
for _ in range(int(input())):
    n = int(input())
    rows = [input().strip() for i in range(n)]
    red = defaultdict(str)
    blue = defaultdict(str)
    for i in range(n):
        for j in range(len(rows[i])):
            red[i - j] += rows[i][j]
            blue[i + j] += rows[i][j]
    total = 0
    for line in red.values():
        total += len(re.findall("R[RG]*", line))
    for line in blue.values():
        total += len(re.findall("B[BG]*", line))
    print(total)
