#include <cstdio>
#include <cstring>
#include <deque>
using namespace std;
char s[45][45];
int n, m, d[45][45], fx, fy, dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
int sweep(int x, int y) {
    memset(d, 63, sizeof d);
    deque<int> q(1, x * 64 + y);
    d[x][y] = 0;
    while (!q.empty()) {
        x = q[0] / 64, y = q[0] % 64;
        q.pop_front();
        for (int k = 0; k < 4; k++) {
            int a = x + dx[k], b = y + dy[k];
            if (a < 1 || b < 1 || a > n || b > m) continue;
            int w = s[a][b] != s[x][y];
            if (d[x][y] + w >= d[a][b]) continue;
            d[a][b] = d[x][y] + w;
            if (w) q.push_back(a * 64 + b); else q.push_front(a * 64 + b);
        }
    }
    int far = 0;
    for (int j = 1; j <= m; j++)
        for (int i = 1; i <= n; i++)
            if (d[i][j] >= far) far = d[i][j], fx = i, fy = j;
    return far;
}
int main() {
    int T;
    scanf("%d", &T);
    while (T--) {
        scanf("%d%d", &n, &m);
        for (int i = 1; i <= n; i++) scanf("%s", s[i] + 1);
        sweep(1, 1);
        printf("%d\n", (sweep(fx, fy) + 1) / 2);
    }
}
