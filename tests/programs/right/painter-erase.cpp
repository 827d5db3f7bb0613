#include <cstdio>
#include <cstring>
char s[55][55];
int n, m;
void erase(int x, int y, int d, char c) {
    for (; x < n && y >= 0 && y < m; x++, y += d) {
        if (s[x][y] == c) s[x][y] = '.';
        else if (s[x][y] == 'G') s[x][y] = 'R' + 'B' - c;
        else break;
    }
}
int main() {
    int T;
    scanf("%d", &T);
    while (T--) {
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%s", s[i]);
        m = strlen(s[0]);
        int ans = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                if (s[i][j] == 'R' || s[i][j] == 'G') ans++, erase(i, j, 1, 'R');
                if (s[i][j] == 'B' || s[i][j] == 'G') ans++, erase(i, j, -1, 'B');
            }
        printf("%d\n", ans);
    }
}
