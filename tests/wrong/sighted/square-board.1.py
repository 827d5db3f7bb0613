for _ in range(int(input())):
    n = int(input())
    g = [input() for _ in range(n)]
    ans = 0
    for i in range(n):
        for j in range(n):
            if g[i][j] in "RG" and (i == 0 or j == 0 or g[i-1][j-1] not in "RG"):
                ans += 1
            if g[i][j] in "BG" and (i == 0 or j == n-1 or g[i-1][j+1] not in "BG"):
                ans += 1
    print(ans)
