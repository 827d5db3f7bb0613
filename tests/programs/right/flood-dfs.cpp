#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;
char mp[45][45];
int n, m, cnt, id[45][45], dis[1605], q[1605];
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
vector<int> e[1605];
void dfs(int x, int y) {
    id[x][y] = cnt;
    for (int k = 0; k < 4; k++) {
        int a = x + dx[k], b = y + dy[k];
        if (a < 0 || b < 0 || a >= n || b >= m) continue;
        if (mp[a][b] == mp[x][y] && !id[a][b]) dfs(a, b);
        if (mp[a][b] != mp[x][y] && id[a][b]) e[cnt].push_back(id[a][b]), e[id[a][b]].push_back(cnt);
    }
}
int bfs(int s) {
    memset(dis, -1, sizeof dis);
    int l = 0, r = 0;
    dis[s] = 0;
    for (q[0] = s; l <= r; l++)
        for (int v : e[q[l]])
            if (dis[v] < 0) dis[v] = dis[q[l]] + 1, q[++r] = v;
    return dis[q[r]];
}
int main() {
    int T;
    scanf("%d", &T);
    while (T--) {
        scanf("%d%d", &n, &m);
        for (int i = 0; i < n; i++) scanf("%s", mp[i]);
        for (int i = 0; i < 1605; i++) e[i].clear();
        memset(id, 0, sizeof id);
        cnt = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (!id[i][j]) cnt++, dfs(i, j);
        int ans = 1e9;
        for (int i = 1; i <= cnt; i++) ans = min(ans, bfs(i));
        printf("%d\n", ans);
    }
}
