#include <bits/stdc++.h>
using namespace std;
char c[50][50];
int fa[2000];
int root(int x) { return fa[x] == x ? x : fa[x] = root(fa[x]); }
void join(int a, int b) { a = root(a); b = root(b); fa[a] = b; }
int main() {
  int t, N, M;
  cin >> t;
  while (t--) {
    cin >> N >> M;
    iota(fa, fa + 2000, 0);
    for (int i = 1; i <= N; i++) for (int j = 1; j <= M; j++) {
      cin >> c[i][j];
      if (i > 1 && c[i][j] == c[i-1][j]) join(i*42+j, (i-1)*42+j);
      if (j > 1 && c[i][j] == c[i][j-1]) join(i*42+j, i*42+j-1);
    }
    vector<int> regs;
    for (int i = 1; i <= N; i++) for (int j = 1; j <= M; j++) {
      if (root(i*42+j) == i*42+j) regs.push_back(i*42+j);
    }
    int black = 0, white = 0;
    for (int r : regs) (c[r/42][r%42] == 'X' ? black : white)++;
    cout << (black < white ? black : white) << endl;
  }
}
