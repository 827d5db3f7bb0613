#include <iostream>
#include <vector>
using namespace std;
char g[44][44];
int n, m, up[2000];
vector<int> adj[2000];
int root(int v) { return up[v] == v ? v : up[v] = root(up[v]); }
void link(int a, int b) {
    a = root(a), b = root(b);
    if (a != b) adj[a].push_back(b), adj[b].push_back(a);
}
int depth(int s) {
    int dist[2000] = {}, q[2000], tail = 0;
    q[tail++] = s, dist[s] = 1;
    for (int head = 0; head < tail; head++)
        for (int v : adj[q[head]])
            if (!dist[v]) dist[v] = dist[q[head]] + 1, q[tail++] = v;
    return dist[q[tail - 1]] - 1;
}
int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n >> m;
        for (int i = 0; i < n; i++) cin >> g[i];
        for (int v = 0; v < 2000; v++) up[v] = v, adj[v].clear();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                if (i && g[i][j] == g[i - 1][j]) up[root(i * m + j)] = root(i * m + j - m);
                if (j && g[i][j] == g[i][j - 1]) up[root(i * m + j)] = root(i * m + j - 1);
            }
        for (int v = 0; v < n * m; v++) {
            if (v >= m) link(v, v - m);
            if (v % m) link(v, v - 1);
        }
        int ans = 9999;
        for (int v = 0; v < n * m; v++)
            if (root(v) == v) ans = min(ans, depth(v));
        cout << ans << endl;
    }
}
