#include <bits/stdc++.h>
using namespace std;
char c[50][50];
int fa[2000];
map<int,set<int>> adj;
int root(int x) { return fa[x] == x ? x : fa[x] = root(fa[x]); }
void join(int a, int b) { a = root(a); b = root(b); fa[a] = b; }
void edge(int a, int b) { a = root(a); b = root(b); if (a != b) adj[a].insert(b), adj[b].insert(a); }
int depth(int s) {
  vector<int> seen(2000), cur{s};
  seen[s] = 1;
  int levels = 1;
  while (true) {
    vector<int> nxt;
    for (int u : cur) for (int v : adj[u]) if (!seen[v]) seen[v] = 1, nxt.push_back(v);
    if (nxt.empty()) return levels;
    cur = nxt; levels++;
  }
}
int main() {
  int t, N, M;
  cin >> t;
  while (t--) {
    cin >> N >> M;
    adj.clear(); iota(fa, fa + 2000, 0);
    for (int i = 1; i <= N; i++) for (int j = 1; j <= M; j++) {
      cin >> c[i][j];
      if (i > 1 && c[i][j] == c[i-1][j]) join(i*42+j, (i-1)*42+j);
      if (j > 1 && c[i][j] == c[i][j-1]) join(i*42+j, i*42+j-1);
    }
    vector<int> regs;
    for (int i = 1; i <= N; i++) for (int j = 1; j <= M; j++) {
      if (root(i*42+j) == i*42+j) regs.push_back(i*42+j);
      if (i < N) edge(i*42+j, (i+1)*42+j);
      if (j < M) edge(i*42+j, i*42+j+1);
    }
    int best = INT_MAX;
    for (int r : regs) best = min(best, depth(r));
    cout << best << endl;
  }
}
